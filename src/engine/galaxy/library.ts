import { validate } from '../input/validate.js';
import { ValidateEnum, ValidateInteger, ValidateUnion } from '../input/validators.js';
import type { Match } from '../match.js';
import { createMatch, matchFromView } from '../new-match.js';
import { InvalidInput } from '../refusal.js';
import { loadMatch, type LoadOptions } from '../save/replay-save.js';
import { saveMatch } from '../save/save-writer.js';
import { runToEnd } from '../steps.js';
import { cyclesPerTurnOf, nextStop } from './clock.js';
import { GALAXY } from './definition.js';
import { FACTION } from './dto/common.js';
import { ORDER_LIST } from './dto/order.dto.js';
import { type GalaxyRequest, MAX_CYCLES } from './dto/setup.dto.js';
import type { Faction, PerFaction } from './faction.js';
import type { ViewedWar } from './from-view/viewed-war.dto.js';
import type { Order, OrderResult } from './orders/order.js';
import { giveOrders } from './play.js';
import type { GalaxyReport } from './reports/report.js';
import type { GalaxyTypes } from './types.js';
import type { WarView } from './views/view-war.js';

/** The settings of `POST /v1/galaxies`. */
export type GalaxySettings = GalaxyRequest;

export interface GalaxyView extends WarView {
  name: string;
  rulesVersion: number;
  status: 'playing' | 'finished';
}

/** The API's types name fewer exact values than the library's, so these fields may hold any. */
type GalaxyViewInput = Record<keyof ViewedWar, unknown>;

/** The API's report, less its number and its time of day. */
type Shown<R> = R extends GalaxyReport
  ? { type: R['type']; at: number; text: string; data: R['data'] & { type: R['type'] } }
  : never;
type Report = Shown<GalaxyReport>;

class Side {
  @ValidateEnum('Who gives the orders, or is looking.', FACTION) faction!: Faction;
}

class SideOrders extends Side {
  @ValidateUnion('The orders, carried out in turn.', ORDER_LIST) orders!: Order[];
}

class Cycles {
  @ValidateInteger('How many cycles to run.', MAX_CYCLES) cycles!: number;
}

/** A galaxy in memory, as `starmaze/engine` offers it. Time passes only by `advance`. */
export class Galaxy {
  constructor(private readonly match: Match<GalaxyTypes>) {}

  /** Gives a faction's orders, in turn. If one is refused, it throws, and none takes effect. */
  give(faction: Faction, orders: readonly Order[]): (OrderResult & Pick<Order, 'type'>)[] {
    const checked = validate(SideOrders, { faction, orders }).orders;
    if (this.match.seat(faction).kind === 'computer') {
      const detail = `the computer plays ${faction}; to play both sides, use an opponent of kind player`;
      throw new InvalidInput({ pointer: '/faction', detail });
    }
    this.match.refuseIfOver();
    return runToEnd(giveOrders(this.match, faction, checked));
  }

  /**
   * Runs cycles, with the computer's orders, unless the war ends first. With `cyclesPerTurn`, any
   * number runs to the next stop. It returns each faction's reports since it was last called.
   */
  advance(cycles = 1): PerFaction<Report[]> {
    const { match } = this;
    validate(Cycles, { cycles });
    match.refuseIfOver();
    const until = cyclesPerTurnOf(match) ? nextStop(match) : match.at + cycles;
    while (!match.result && match.at < until) runToEnd(match.advance());

    const reports: PerFaction<Report[]> = { red: [], blue: [] };
    for (const { side, type, at, text, data } of match.takeReports()) {
      reports[side].push({ type, at, text, data: { type, ...data } } as Report);
    }
    return reports;
  }

  /** The API's `Galaxy` as a faction sees it, less the fields of a saved game and its clock. */
  view(faction: Faction = this.match.side): GalaxyView {
    validate(Side, { faction });
    const view = this.match.view(faction) as GalaxyView;
    return { ...view, setup: structuredClone(view.setup) };
  }

  /** An independent copy, in which the same commands have the same results. */
  clone(): Galaxy {
    return new Galaxy(this.match.clone());
  }

  /** The text of a save file, for `POST /v1/galaxies/import` or `loadGalaxy`. */
  save(): string {
    return saveMatch(this.match);
  }
}

export const createGalaxy = (settings: GalaxySettings = {}): Galaxy =>
  new Galaxy(createMatch(GALAXY, settings));

/** Reads a save file, of the server's or of `save()`. */
export const loadGalaxy = (file: string | Uint8Array, options?: LoadOptions): Galaxy =>
  new Galaxy(loadMatch(GALAXY, file, options));

/**
 * Makes a war to try orders in from a view: the library's, the API's or a bot's. You give the orders
 * of both sides. Under fog it holds only what the view's side knows. It cannot be saved.
 */
export const galaxyFromView = (view: GalaxyViewInput): Galaxy =>
  new Galaxy(matchFromView(GALAXY, view, {}));
