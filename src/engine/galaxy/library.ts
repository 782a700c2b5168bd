import { computerBot, enemyOf, observe, playMatch, reportsOf, viewGalaxy } from './index.js';
import type { Bot, Faction, GalaxyEvent, Order, OrderResult, PerFaction } from './index.js';
import type { GalaxyReport } from './reports/report.js';
import { Refusal } from '../refusal.js';
import { gameOver, Problem } from '../../server/errors/problem.js';
import { GalaxyRequest } from './dto/setup.dto.js';
import { galaxyRules } from './definition.js';
import { GALAXY_SAVE_FORMAT } from './save-faults.js';
import type { GalaxyTypes } from './types.js';
import { refusalOfList } from '../../server/galaxies/orders/refusals.js';
import { resolveSetup } from './setup.js';
import { validate } from '../input/validate.js';
import { Cycles, Side, SideOrders, withoutUndefined } from './dto/library.dto.js';
import { readSave, refuseIfFull, writeSave, type Journal, type Start } from '../save/journal.js';

/** The settings of `POST /v1/galaxies`. */
export type GalaxySettings = GalaxyRequest;

export interface GalaxyView
  extends
    ReturnType<typeof viewGalaxy>,
    Pick<GalaxyTypes['state'], 'winner' | 'endReason' | 'cycle' | 'visibility'>,
    Pick<Start<GalaxyTypes>, 'name' | 'rulesVersion' | 'setup'> {
  status: 'playing' | 'finished';
  seed: number;
  stage?: string;
  you: Faction;
}

/** The API's report, less its number and its time of day. */
type Shown<R> = R extends GalaxyReport
  ? { type: R['type']; at: number; text: string; data: R['data'] & { type: R['type'] } }
  : never;
type Report = Shown<GalaxyReport>;

/** All that changes in a game. */
interface Progress {
  state: GalaxyTypes['state'];
  journal: Journal<GalaxyTypes>;
  commands: PerFaction<number>;
  /** What has happened since `advance` last returned. */
  news: { event: GalaxyEvent; at: number }[];
}

/** A galaxy in memory. Time passes only by `advance`, whatever its clock says. */
export class Galaxy {
  constructor(
    private readonly start: Start<GalaxyTypes>,
    private progress: Progress,
  ) {}

  /** Gives a faction's orders, in turn. If one is refused, it throws, and none takes effect. */
  give(faction: Faction, orders: readonly Order[]): (OrderResult & Pick<Order, 'type'>)[] {
    const checked = validate(SideOrders, { faction, orders }).orders;
    if (this.computers.some((bot) => bot.faction === faction)) {
      const detail = `the computer plays ${faction}; to play both sides, use an opponent of kind player`;
      throw Problem.invalid({ pointer: '/faction', detail });
    }
    this.refuseIfOver();
    const draft = checked.length > 1 ? this.clone() : this;
    const results = checked.map((order, index) => {
      try {
        return { type: order.type, ...draft.giveOne(faction, order) };
      } catch (error) {
        throw error instanceof Refusal ? refusalOfList(error, index) : error;
      }
    });
    this.progress = draft.progress;
    return results;
  }

  /**
   * Runs cycles, with the computer's orders, unless the war ends first. With `cyclesPerTurn`, any
   * number runs to the next stop. It returns each faction's reports since it was last called.
   */
  advance(cycles = 1): PerFaction<Report[]> {
    validate(Cycles, { cycles });
    this.refuseIfOver();
    const { state, news } = this.progress;
    const { cyclesPerTurn } = this;
    playMatch(state, this.computers, {
      untilCycle:
        state.cycle + (cyclesPerTurn ? cyclesPerTurn - (state.cycle % cyclesPerTurn) : cycles),
      via: {
        give: (faction, order) => ({ result: this.giveOne(faction, order) }),
        runCycle: () => this.note(state.runCycle()),
      },
    });

    const reports: PerFaction<Report[]> = { red: [], blue: [] };
    for (const { event, at } of news.splice(0)) {
      for (const { side, type, text, data } of reportsOf(event, state)) {
        reports[side].push({ type, at, text, data: { type, ...data } } as Report);
      }
    }
    return reports;
  }

  /** The API's `Galaxy` as a faction sees it, less the fields of a saved game and its clock. */
  view(faction: Faction = this.start.side): GalaxyView {
    validate(Side, { faction });
    const { name, rulesVersion, setup } = this.start;
    const { state } = this.progress;
    const { winner, endReason, cycle, visibility } = state;
    return {
      name,
      rulesVersion,
      status: winner ? 'finished' : 'playing',
      winner,
      endReason,
      cycle,
      seed: setup.seed,
      stage: setup.stage,
      visibility,
      you: faction,
      setup: structuredClone(setup),
      ...viewGalaxy(observe(state, faction)),
    };
  }

  /** An independent copy, in which the same commands have the same results. */
  clone(): Galaxy {
    const { state, journal, commands, news } = this.progress;
    const copy = { state: state.clone(), journal, commands: { ...commands }, news: [...news] };
    return new Galaxy(this.start, copy);
  }

  /** The text of a save file, for `POST /v1/galaxies/import` or `loadGalaxy`. */
  save(): string {
    return writeSave(galaxyRules, this.start, this.progress.state, this.progress.journal);
  }

  private get cyclesPerTurn(): number | undefined {
    const { clock } = this.start.setup;
    return clock.mode === 'lockstep' ? clock.cyclesPerTurn : undefined;
  }

  private get computers(): Bot[] {
    const { opponent, seed } = this.start.setup;
    if (opponent.kind !== 'computer') return [];
    const { level = 'normal' } = opponent;
    const { cyclesPerTurn } = this;
    return [computerBot({ faction: enemyOf(this.start.side), level, seed, cyclesPerTurn })];
  }

  private giveOne(faction: Faction, order: Order): OrderResult {
    const { progress } = this;
    refuseIfFull(progress.commands[faction]);
    const { result, events } = progress.state.give(faction, order);
    const entry = { ...order, at: progress.state.cycle, side: faction };
    progress.journal = { entry, earlier: progress.journal };
    progress.commands[faction]++;
    this.note(events);
    return result;
  }

  private note(events: GalaxyEvent[]): void {
    const { news, state } = this.progress;
    for (const event of events) news.push({ event, at: state.cycle });
  }

  private refuseIfOver(): void {
    if (this.progress.state.winner) throw gameOver();
  }
}

export function createGalaxy(settings: GalaxySettings = {}): Galaxy {
  const { setup, world } = resolveSetup(validate(GalaxyRequest, withoutUndefined(settings)));
  const { rulesVersion } = galaxyRules;
  const start = { rulesVersion, name: setup.name, side: 'red' as const, setup, world };
  return open(start, galaxyRules.begin(start).state);
}

/** Reads a save file, of the server's or of `save()`. */
export function loadGalaxy(file: string | Uint8Array): Galaxy {
  const { start, state, journal } = readSave(GALAXY_SAVE_FORMAT, file);
  return open(start, state, journal);
}

function open(start: Start<GalaxyTypes>, state: Progress['state'], journal?: Progress['journal']) {
  const commands = { red: 0, blue: 0 };
  for (let link = journal; link; link = link.earlier) commands[link.entry.side]++;
  return new Galaxy(start, { state, journal, commands, news: [] });
}
