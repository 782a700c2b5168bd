import { Injectable } from '@nestjs/common';
import { STAGES } from '../../../engine/galaxy/campaign.js';
import { GALAXY } from '../../../engine/galaxy/definition.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../errors/problem.js';
import type { Draft } from '../../saves/store/draft.js';
import { GameEndListeners } from '../../saves/store/game-end-listeners.js';
import type { Campaign } from './campaign.dto.js';
import { StageWinRow } from './stage-win.entity.js';

@Injectable()
export class CampaignService {
  constructor(
    private readonly database: Database,
    endListeners: GameEndListeners,
  ) {
    endListeners.add(recordStageWin, GALAXY);
  }

  async of(playerId: string): Promise<Campaign> {
    const wins = await this.database.read((manager) => manager.findBy(StageWinRow, { playerId }));
    const won = STAGES.map(({ id }) => wins.some((win) => win.stage === id));
    const stages = STAGES.map(({ id, name, description, level, ...source }, index) => {
      const systems = source.map ? source.map.systems.length : source.parameters.systems;
      const progress = { won: won[index] === true, unlocked: won[index - 1] !== false };
      return { id, name, description, level, systems, ...progress };
    });
    return { stages };
  }

  async refuseIfLocked(playerId: string, stageId: string): Promise<void> {
    const { stages } = await this.of(playerId);
    const index = stages.findIndex(({ id }) => id === stageId);
    const [before, next] = [stages[index - 1], stages.find(({ won }) => !won)];
    if (!before || before.won || !next) return;
    const start = next === before ? '' : `, and you have yet to win ${next.name} (${next.id})`;
    throw new Problem('stage-locked', `win ${before.name} (${before.id}) first${start}`);
  }
}

/** Forks and imports do not count, since they can undo any mistake. */
function recordStageWin({ record, head, state, change }: Draft<GalaxyTypes>): void {
  const { stage } = record.setup;
  const playerId = head.seats.find(({ side }) => side === state.winner)?.playerId;
  if (stage && playerId && record.origin.kind === 'new') {
    change.insertIfAbsent(StageWinRow, { playerId, stage, wonAt: Date.now() });
  }
}
