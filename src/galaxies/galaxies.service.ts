import { Injectable } from '@nestjs/common';
import { FACTIONS, type Faction } from '../engine/galaxy/index.js';
import type { Call } from '../http/call.js';
import { Importer } from '../saves/files/importer.js';
import { Forker } from '../saves/lifecycle/forker.js';
import { Founder, type Seating } from '../saves/lifecycle/founder.js';
import { GameList } from '../saves/api/game-list.js';
import { newSeat } from '../saves/seats.js';
import { Uptime } from '../saves/uptime.js';
import { CampaignService } from './campaign/campaign.service.js';
import { openingTerms, viewClock } from './clock/clocks.js';
import type { Galaxy, GalaxyListQuery, GalaxyPage } from './dto/galaxy.dto.js';
import type { ClockSetting } from './dto/settings.dto.js';
import type { GalaxyForkRequest, GalaxyRequest, GalaxySetup } from './dto/setup.dto.js';
import { GALAXY, galaxyRef } from './galaxy-kind.js';
import type { GalaxyTypes } from './galaxy-types.js';
import { filledClock, filledOpponent, resolveSetup } from './resolve-setup.js';

const VERIFIER = new URL('./verify-save.worker.js', import.meta.url);

/** Makes and lists galaxies. */
@Injectable()
export class GalaxiesService {
  constructor(
    private readonly campaign: CampaignService,
    private readonly gameList: GameList,
    private readonly founder: Founder,
    private readonly forker: Forker,
    private readonly importer: Importer,
    private readonly uptime: Uptime,
  ) {}

  create(call: Call, request: GalaxyRequest): Promise<Galaxy> {
    return this.founder.found(GALAXY, call, async () => {
      const { setup, map } = resolveSetup(request);
      if (setup.stage) await this.campaign.refuseIfLocked(call.me.id, setup.stage);
      return {
        ...seating(call, 'red', setup),
        rulesVersion: GALAXY.rulesVersion,
        world: { map, maxCycles: setup.maxCycles },
        origin: { kind: 'new' },
      };
    });
  }

  fork(id: string, call: Call, request: GalaxyForkRequest): Promise<Galaxy> {
    return this.forker.fork(galaxyRef(id), call, request.at, (setup, mine) =>
      seating(call, mine.side, {
        ...setup,
        name: request.name ?? mine.title,
        opponent: filledOpponent(request.opponent ?? setup.opponent),
        clock: paused(request.clock ?? setup.clock),
      }),
    );
  }

  import(call: Call, file: Buffer): Promise<Galaxy> {
    return this.importer.import(GALAXY, VERIFIER, call, file, ({ setup, name, side }) =>
      seating(call, side, { ...setup, name, clock: paused(setup.clock) }),
    );
  }

  list(call: Call, query: GalaxyListQuery): Promise<GalaxyPage> {
    return this.gameList.page(GALAXY, call.me.id, query, (base, head, seat) => ({
      ...base,
      ...head.summary,
      you: seat.side,
      clock: viewClock(head, this.uptime.downtime),
    }));
  }
}

function seating(call: Call, mine: Faction, setup: GalaxySetup): Seating<GalaxyTypes> {
  const other = setup.opponent.kind === 'computer' ? 'computer' : 'open';
  const seats = FACTIONS.map((side) => newSeat(side, setup.name, side === mine ? call.me : other));
  return { setup, seats, terms: openingTerms(filledClock(setup.clock)) };
}

function paused(setting: ClockSetting): ClockSetting {
  const clock = filledClock(setting);
  return clock.mode === 'realtime' ? { ...clock, paused: true } : clock;
}
