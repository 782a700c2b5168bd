import {
  type ActionRefusal,
  type Entry,
  type GameDefinition,
  type GameResult,
  type GameTypes,
  type Position,
  type SideReport,
  type Start,
  turnOf,
} from './definition.js';
import type { Ending } from './early-end.js';
import { gameOver, Refusal } from './refusal.js';
import {
  isBuiltIn,
  type MatchSeat,
  MAX_COMMANDS,
  MAX_JOURNAL_BYTES,
  noteCommand,
} from './seats.js';
import { seedOf } from './seed.js';
import type { Steps } from './steps.js';

/** A game's commands, latest first. It only grows at the front, so clones share it at no cost. */
type Journal<T extends GameTypes> = { entry: Entry<T>; earlier: Journal<T> } | undefined;

/** A match before its first step. */
export interface MatchPlan<T extends GameTypes> extends Start<T> {
  side: T['side'];
  seats: MatchSeat<T['side']>[];
  clockState: T['clockState'];
}

/**
 * Plays a game of any kind in memory. It runs the built-in seats, and records each command and event.
 * It changes the position that it is given.
 */
export class Match<T extends GameTypes = GameTypes> implements Position<T> {
  readonly start: Start<T>;
  readonly state: T['state'];
  readonly seats: MatchSeat<T['side']>[];
  readonly clockState: T['clockState'];
  /** The game's moment, such as its `moveCount` or its `cycle`. */
  at: number;
  journal: Journal<T>;
  /** Is called after each command with its entry, and after each tick with none. */
  onStep?(entry?: Entry<T>): void;
  private events: { event: T['event']; at: number }[] = [];

  constructor(
    readonly game: GameDefinition<T>,
    position: Position<T>,
  ) {
    this.start = position.start;
    this.state = position.state;
    this.seats = position.seats;
    this.clockState = position.clockState;
    this.at = game.momentOf(this.state);
  }

  /** Puts a game in its opening position. A built-in seat that moves first waits for `playOn`. */
  static begin<T extends GameTypes>(game: GameDefinition<T>, plan: MatchPlan<T>): Match<T> {
    const { seats, clockState, ...start } = plan;
    const { state, events } = game.begin(start);
    const match = new Match(game, { start, state, seats, clockState });
    match.addEvents(events);
    return match;
  }

  /** The seat of whoever made or saved the game. */
  get side(): T['side'] {
    return this.start.side ?? this.seats[0]!.side;
  }

  /** The journal's entries, oldest first. */
  get entries(): Entry<T>[] {
    const entries: Entry<T>[] = [];
    for (let link = this.journal; link; link = link.earlier) entries.push(link.entry);
    return entries.reverse();
  }

  /** It rises whenever a turn ends, even one that leaves `at` as it was. */
  get turn(): number {
    return turnOf(this.game, this.state);
  }

  get result(): GameResult | undefined {
    return this.game.resultOf(this.state);
  }

  /** The sides that are on turn, and that no built-in opponent plays. */
  get waitingFor(): T['side'][] {
    if (this.result) return [];
    return this.game.onTurn(this).filter((side) => !isBuiltIn(this.seat(side)));
  }

  seat(side: T['side']): MatchSeat<T['side']> {
    const seat = this.seats.find((candidate) => candidate.side === side);
    if (!seat) throw new Error(`the game has no seat ${side}`);
    return seat;
  }

  /** Plays a side's turn, and then all that follows until the match waits for somebody again. */
  *play(side: T['side'], action: T['action']): Steps<ActionRefusal[]> {
    this.refuseUnlessOnTurn(side);
    const refusals = yield* this.game.act(this, side, action);
    yield* this.playOn();
    return refusals;
  }

  /** Plays until the match waits for somebody, or has ended. */
  *playOn(): Steps {
    while (!this.result && this.waitingFor.length === 0) yield* this.advance();
  }

  /** Lets the built-in seats act, and then one moment pass, whoever the match waits for. */
  *advance(): Steps {
    const { game, start } = this;
    yield;
    for (const seat of this.seats) {
      const { side, level = game.opponentOf?.(start.setup), seed = seedOf(start.setup) } = seat;
      if (!isBuiltIn(seat) || level === undefined || !game.playBuiltIn || this.result) continue;
      yield* game.playBuiltIn(this, { side, level, seed });
    }
    if (!this.result) this.tick();
  }

  /** Lets one moment pass with no built-in seat acting, if the game has ticks. */
  tick(): void {
    if (this.game.tick) this.finishStep(this.game.tick(this.state));
  }

  /** Plays a command, and records it. */
  apply(side: T['side'], command: T['command']): void {
    this.record(side, command, this.game.apply(this.state, side, command));
  }

  /** Records a command that the game's own code has just played on `state`. */
  record(side: T['side'], command: T['command'], events: T['event'][]): void {
    const entry = Object.assign({}, command, { at: this.at, side });
    this.journal = { entry, earlier: this.journal };
    noteCommand(this.seat(side), command.type, this.game.substitutes?.[side]);
    this.finishStep(events, entry);
  }

  /** If the side has a substitute, the game goes on with `playOn`. */
  resign(side: T['side']): void {
    this.refuseIfOver();
    if (this.seat(side).gaveUp) return;
    this.apply(side, this.game.resignation);
  }

  /** Ends the game for a reason outside its rules. The entry names the first side that has not won. */
  end(ending: Ending<T['side']>): void {
    const { side } = this.seats.find((seat) => seat.side !== ending.winner)!;
    this.apply(side, { type: 'end', ...ending });
  }

  /** The API's view of the game for one side, less its clock and the fields of a saved game. */
  view(side = this.side): T['view'] & { name: string; rulesVersion: number } {
    const { setup, rulesVersion } = this.start;
    return Object.assign(this.game.view(this, side), { name: setup.name, rulesVersion });
  }

  /** Every side's reports since this was last called. */
  takeReports(): (SideReport<T['side']> & { at: number })[] {
    return this.events
      .splice(0)
      .flatMap(({ event, at }) =>
        this.game.reportsOf(event, this.state).map((report) => ({ ...report, at })),
      );
  }

  dropReports(): void {
    this.events.length = 0;
  }

  addEvents(events: T['event'][]): void {
    for (const event of events) this.events.push({ event, at: this.at });
  }

  /** An independent copy, in which the same actions have the same results. */
  clone(): Match<T> {
    const { game, start } = this;
    const state = game.clone(this.state);
    const copy = new Match(game, { start, state, ...copySeatsAndClock(this) });
    copy.journal = this.journal;
    copy.events = [...this.events];
    return copy;
  }

  refuseIfOver(): void {
    if (this.result) throw gameOver();
  }

  refuseUnlessOnTurn(side: T['side']): void {
    this.refuseIfOver();
    if (this.waitingFor.includes(side)) return;
    if (this.seat(side).gaveUp) throw new Refusal('game-over', `${side} gave this game up`);
    const waited = this.waitingFor.join(' and ');
    throw new Refusal(
      'wrong-moment',
      `at ${this.at} the game waits for ${waited}, not for ${side}`,
    );
  }

  /** Call it before playing any command but one that ends the game. */
  refuseIfFull(side: T['side']): void {
    const { commands, commandBytes } = this.seat(side);
    if (commands < MAX_COMMANDS && commandBytes < MAX_JOURNAL_BYTES / this.seats.length) return;
    const limit = commands < MAX_COMMANDS ? 'a save file' : `${MAX_COMMANDS} commands`;
    throw new Refusal('limit-reached', `this seat has filled ${limit}; it can still resign`);
  }

  private finishStep(events: T['event'][], entry?: Entry<T>): void {
    this.at = this.game.momentOf(this.state);
    this.addEvents(events);
    this.onStep?.(entry);
  }
}

/** Copies what a match changes beside the state. JSON is several times as fast as `structuredClone`. */
export function copySeatsAndClock<Seat, Clock>(from: { seats: Seat[]; clockState: Clock }) {
  const clockState = JSON.parse(JSON.stringify(from.clockState)) as Clock;
  return { seats: from.seats.map((seat) => ({ ...seat })), clockState };
}
