import { Injectable } from '@nestjs/common';
import { FACTIONS, type Faction } from '../../engine/galaxy/index.js';
import { Problem } from '../errors/problem.js';
import { Importer } from '../games/files/importer.js';
import { GamesService } from '../games/games.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { GameForker } from '../saves/lifecycle/game-forker.js';
import { GameCreator, type Seating } from '../saves/lifecycle/game-creator.js';
import { GameList } from '../games/game-list.js';
import { newSeat } from '../saves/seats.js';
import { GameStore } from '../saves/store/game-store.js';
import { GameClock } from '../saves/game-clock.js';
import { CampaignService } from './campaign/campaign.service.js';
import { initialClockState, viewClock } from './clock/clocks.js';
import type { GalaxyDto, GalaxyListQuery, GalaxyPage, GalaxyQuery } from './dto/galaxy.dto.js';
import type { ClockSetting } from '../../engine/galaxy/dto/settings.dto.js';
import type {
  GalaxyForkRequest,
  GalaxyRequest,
  GalaxySetupDto,
} from '../../engine/galaxy/dto/setup.dto.js';
import { GALAXY, galaxyRef, viewOf } from './galaxy-kind.js';
import { galaxyText } from './galaxy-text.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import { filledClock, filledOpponent, resolveSetup } from '../../engine/galaxy/setup.js';

const VERIFIER = new URL('./verify-save.worker.js', import.meta.url);

/** Creates, lists and shows galaxies. */
@Injectable()
export class GalaxiesService {
  constructor(
    private readonly campaign: CampaignService,
    private readonly games: GamesService,
    private readonly store: GameStore,
    private readonly gameList: GameList,
    private readonly creator: GameCreator,
    private readonly forker: GameForker,
    private readonly importer: Importer,
    private readonly clock: GameClock,
  ) {}

  create(context: RequestContext, request: GalaxyRequest): Promise<Result<GalaxyDto>> {
    return this.creator.create(GALAXY, context, async () => {
      const { setup, world } = resolveSetup(request);
      if (setup.stage) await this.campaign.refuseIfLocked(context.me.id, setup.stage);
      return {
        ...seating(context, 'red', setup),
        rulesVersion: GALAXY.rulesVersion,
        world,
        origin: { kind: 'new' },
      };
    });
  }

  fork(
    id: string,
    context: RequestContext,
    request: GalaxyForkRequest,
  ): Promise<Result<GalaxyDto>> {
    return this.forker.fork(galaxyRef(id), context, request.at, (setup, mine) =>
      seating(context, mine.side, {
        ...setup,
        name: request.name ?? mine.title,
        opponent: filledOpponent(request.opponent ?? setup.opponent),
        clock: paused(request.clock ?? setup.clock),
      }),
    );
  }

  import(context: RequestContext, file: Buffer): Promise<Result<GalaxyDto>> {
    return this.importer.import(GALAXY, VERIFIER, context, file, ({ setup, name, side }) =>
      seating(context, side, { ...setup, name, clock: paused(setup.clock) }),
    );
  }

  get(id: string, context: RequestContext, query: GalaxyQuery): Promise<Result<GalaxyDto>> {
    const ref = galaxyRef(id, query.inviteCode);
    return this.games.show(ref, context, query, (...both) => viewOf(...both, query.seenBy));
  }

  getText(id: string, context: RequestContext, query: GalaxyQuery): Promise<Result<string>> {
    const ref = galaxyRef(id, query.inviteCode);
    return this.games.show(ref, context, { at: query.at, format: 'text' }, (...both) =>
      galaxyText(viewOf(...both, query.seenBy)),
    );
  }

  async list(context: RequestContext, query: GalaxyListQuery): Promise<GalaxyPage> {
    const page = await this.gameList.page(GALAXY, context.me.id, query, (base, head, seat) => ({
      ...base,
      ...head.summary,
      visibility: head.summary.visibility ?? 'open',
      you: seat.side,
      clock: viewClock(head, this.clock.downtime),
    }));
    for (const item of page.items) {
      if (!Object.hasOwn(item, 'endReason')) item.endReason = await this.endReasonOf(item, context);
    }
    return page;
  }

  /** Loads the galaxy. Release 1.0 stored no end reason for a copy of one that a cycle had ended. */
  private async endReasonOf({ id }: { id: string }, context: RequestContext) {
    try {
      return await this.store.read(galaxyRef(id), context, ({ state }) => state.endReason);
    } catch (error) {
      // One galaxy that is damaged, or has just been deleted, must not fail the whole list.
      if (error instanceof Problem) return null;
      throw error;
    }
  }
}

function seating(
  context: RequestContext,
  mine: Faction,
  setup: GalaxySetupDto,
): Seating<GalaxyTypes> {
  const { opponent } = setup;
  const other = opponent.kind === 'computer' ? { level: opponent.level ?? 'normal' } : 'open';
  const seats = FACTIONS.map((side) =>
    newSeat(side, setup.name, side === mine ? context.me : other),
  );
  return { setup, seats, clockState: initialClockState(filledClock(setup.clock)) };
}

function paused(setting: ClockSetting): ClockSetting {
  const clock = filledClock(setting);
  return clock.mode === 'realtime' ? { ...clock, paused: true } : clock;
}
