import { Injectable } from '@nestjs/common';
import { GALAXY } from '../../../engine/galaxy/definition.js';
import { viewTotals } from '../../../engine/galaxy/index.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { History } from '../../saves/history/history.js';
import { GameStore } from '../../saves/store/game-store.js';
import { galaxyRef } from '../galaxy-api.js';
import { galaxyShown } from '../galaxy-shown.js';
import { DEFAULT_POINTS, type Timeline, type TimelineQuery } from './timeline.dto.js';

/** Works a timeline out from a galaxy's history, so nothing is stored for it and old games have one. */
@Injectable()
export class TimelineService {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
  ) {}

  read(
    id: string,
    context: RequestContext,
    { points = DEFAULT_POINTS, seenBy }: TimelineQuery,
  ): Promise<Timeline> {
    return this.store.readHistory(galaxyRef(id), context, async (past, viewer) => {
      const { head } = past;
      const items: Timeline['items'] = [];
      const cycles = spacedCycles(head.at, points);
      for await (const state of this.history.atMoments(GALAXY, past, cycles, context)) {
        const seen = galaxyShown({ head, state }, viewer, seenBy);
        const [red, blue] = [viewTotals(seen, 'red'), viewTotals(seen, 'blue')];
        items.push({ cycle: state.cycle, red, blue });
      }
      return { items };
    });
  }
}

function spacedCycles(last: number, most: number): number[] {
  const gaps = Math.min(last, most - 1);
  return Array.from({ length: gaps + 1 }, (_, i) => (i === 0 ? 0 : Math.round((i * last) / gaps)));
}
