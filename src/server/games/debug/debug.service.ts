import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import type { SidePart } from '../../../contest/debug/debug-parts.js';
import type { GameTypes } from '../../../engine/definition.js';
import { groupBy } from '../../../engine/group-by.js';
import { faultAt, InvalidInput } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { type DebugScope, DebugStore } from '../../saves/debug/debug-store.js';
import type { GameRef } from '../../saves/game.js';
import { gameNotFound } from '../../saves/seats.js';
import { GameHosts } from '../../saves/store/game-hosts.js';
import { GameLoader } from '../../saves/store/game-loader.js';
import {
  type DebugEntry,
  type DebugPage,
  type DebugQuery,
  DEFAULT_MOMENTS,
  type PastTurnsQuery,
} from './debug.dto.js';
import { PastTurnsWriter } from './past-turns-writer.js';

/** Shows what a game's bots thought: to a player their own, and to the game's organiser all. */
@Injectable()
export class DebugService {
  constructor(
    private readonly loader: GameLoader,
    private readonly hosts: GameHosts,
    private readonly debug: DebugStore,
    private readonly writer: PastTurnsWriter,
  ) {}

  async list(
    ref: GameRef<GameTypes>,
    context: RequestContext,
    { from = 0, limit = DEFAULT_MOMENTS }: DebugQuery,
  ): Promise<DebugPage> {
    const { head, scope } = await this.admit(ref, context);
    if (from > head.at) return { items: [], nextFrom: null };
    const { parts, nextFrom } = await this.debug.page(scope, from, limit);
    return { items: toEntries(parts), nextFrom };
  }

  async turns(
    ref: GameRef<GameTypes>,
    context: RequestContext,
    query: PastTurnsQuery,
  ): Promise<Readable> {
    const { head, host, seat, scope, isOrganiser } = await this.admit(ref, context);
    if (!host) {
      throw new Problem('not-in-tournament', "only a tournament's game has lines for a bot");
    }
    const bots = head.seats.filter(({ kind }) => kind !== 'computer').map(({ side }) => side);
    const { side = seat?.side ?? bots[0], to = head.at } = query;
    if (side === undefined || !bots.includes(side)) {
      throw new InvalidInput(faultAt('/side', `must be ${bots.join(' or ')}`));
    }
    if (!isOrganiser && side !== seat?.side) {
      throw new Problem(
        'organiser-only',
        "only an organiser who does not play may read another side's turns",
      );
    }
    const record = await this.loader.readRecord(ref);
    if (!record) throw gameNotFound();
    const parts = await this.debug.keptAnswers(scope, side);
    const wanted = { side, to, parts, limits: host };
    const pieces = this.writer.write(ref.kind, { record, head }, wanted, context);
    return Readable.from(pieces, { objectMode: false });
  }

  /** This does without `GameStore`, since the game need not be loaded. */
  private async admit({ kind, id }: GameRef<GameTypes>, { me }: RequestContext) {
    const head = await this.loader.readIntactHead(id);
    const host = head?.host && (await this.hosts.termsOf(head.host.id, id, me.id));
    const seat = head?.seats.find(({ playerId }) => playerId === me.id);
    const isOrganiser = host?.oversees ?? false;
    if (!head || !(seat ?? isOrganiser) || (await this.loader.readKind(id)) !== kind.name) {
      throw gameNotFound();
    }
    const scope: DebugScope = isOrganiser ? { gameId: id } : { gameId: id, playerId: me.id };
    return { head, host, seat, scope, isOrganiser };
  }
}

function toEntries(parts: SidePart[]): DebugEntry[] {
  const shown = parts.filter(({ kept }) => kept?.refusals.length !== 0);
  return [...groupBy(shown, ({ at, side }) => `${at} ${side}`).values()].map(toEntry);
}

/**
 * A bot may answer several times at one moment, and its logs and refusals add up. The drawing is that
 * of the first answer that was played, since any later one is of a position that the moment does not show.
 */
function toEntry(parts: [SidePart, ...SidePart[]]): DebugEntry {
  const [{ at, side }] = parts;
  const logs = parts.flatMap(({ log }) => log ?? []);
  const refused = parts.flatMap(({ kept }) => kept ?? []);
  const drawings = parts.flatMap(({ debug }) => debug ?? []);
  return {
    at,
    side,
    log: logs.length > 0 ? logs.join('\n') : undefined,
    debug: drawings[refused.length] ?? drawings.at(-1),
    refusals: refused.length > 0 ? refused.flatMap(({ refusals }) => refusals) : undefined,
  };
}
