import { Answer, checkAnswer } from '../contest/answer.js';
import { mustKeep } from '../contest/debug/debug-parts.js';
import { DebugRecord } from '../contest/debug/debug-record.js';
import { type GameIds, SeatView, type Shown } from '../contest/seat-view.js';
import type { TournamentSetup } from '../contest/setup.dto.js';
import { contestOf, type Seating } from '../contest/tournament.js';
import type { ActionRefusal, GameTypes } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import { validate } from '../engine/input/validate.js';
import { Match, type MatchPlan } from '../engine/match.js';
import { Refusal } from '../engine/refusal.js';
import { runToEnd } from '../engine/steps.js';
import { timersOf, type TurnTimers } from '../engine/turn-timers.js';
import { type Bot, BotGame, type Decision } from './bot-game.js';

const KEPT_ANSWERS = 16;

export interface NamedBot extends Bot {
  name: string;
}

interface BotSeat<Entrant = NamedBot> {
  readonly entrant: Entrant;
  readonly side: string;
  readonly seating: Seating;
  readonly bot: BotGame;
  readonly view: SeatView;
  readonly record: DebugRecord;
  /** What was refused of its last answer. */
  refusals: ActionRefusal[];
  /** What it last gave as its `note`, or else why it failed. */
  note?: string;
}

/** A tournament's game between bots, played in memory. They are sent the lines that a server would send. */
export class LocalGame<Entrant extends NamedBot = NamedBot> {
  readonly match: Match;
  readonly seats: BotSeat<Entrant>[];
  private readonly timers: TurnTimers<string>;
  private readonly checked = new Map<string, Answer>();
  /** A server counts one version for the new game, and one for each answer that changes it. */
  private version = 1;

  /** @param bots one for each side that no built-in opponent plays */
  constructor(
    ids: GameIds & { label: string },
    setup: TournamentSetup,
    plan: MatchPlan<GameTypes>,
    bots: (Entrant & { side: string })[],
  ) {
    const game = gameNamed(setup.game);
    const rules = contestOf(setup).rules?.(plan.rulesVersion);
    const match = (this.match = Match.begin(game, plan));
    const timers = timersOf(match);
    if (!timers) throw new Error("a tournament's game has timers");
    this.timers = timers;
    const nameOf = (side: string) => bots.find((bot) => bot.side === side)?.name;
    this.seats = bots.map((bot) => ({
      entrant: bot,
      side: bot.side,
      seating: { game: game.name, seat: bot.side },
      bot: new BotGame(
        { ...bot, hasRival: bots.length > 1 },
        { ...setup, seat: bot.side },
        ids.label,
        rules,
      ),
      record: new DebugRecord(),
      view: new SeatView(match, bot.side, ids, nameOf),
      refusals: [],
    }));
    this.collectReports();
    match.onStep = () => this.collectReports();
    runToEnd(match.playOn());
  }

  private seat(side: string): BotSeat | undefined {
    return this.seats.find((seat) => seat.side === side);
  }

  /** Plays to the end, or for this many turns. However that goes, the bots have exited afterwards. */
  async play(stop?: AbortSignal, turns = Infinity): Promise<void> {
    const onAbort = () => this.seats.forEach(({ bot }) => void bot.stop());
    stop?.addEventListener('abort', onAbort);
    try {
      for (let turn = 0; turn < turns && !this.match.result; turn++) await this.playTurn();
    } finally {
      await Promise.all(this.seats.map((seat) => this.stopBot(seat)));
      stop?.removeEventListener('abort', onAbort);
    }
    stop?.throwIfAborted();
  }

  private async stopBot({ bot, view, refusals, record }: BotSeat): Promise<void> {
    const wantsEnd = bot.wantsEnd && this.match.result;
    const log = await bot.stop(
      wantsEnd ? { ...view.takeTurn(this.version, null), refusals } : undefined,
    );
    if (log) record.add({ at: bot.at, log });
  }

  /** Asks the bots that are on turn, one after the other, so that they do not share a processor. */
  private async playTurn(): Promise<void> {
    const { match, timers } = this;
    const { waitingFor } = match;
    const startedAt = Date.now();
    timers.startTurn(startedAt, match.game.onTurn(match));
    for (const { side, kind } of match.seats) if (kind === 'computer') timers.stop(side, startedAt);
    // Each is shown the game as the turn begins, so the later one learns nothing of the other's answer.
    const turns = waitingFor
      .map((side) => this.seat(side))
      .filter((seat) => seat !== undefined)
      .map((seat) => ({ seat, shown: seat.view.takeTurn(this.version, timers.dueAt) }));
    const resigned: string[] = [];
    for (const { seat, shown } of turns) {
      if (!(await this.playSeat(seat, shown, startedAt))) resigned.push(seat.side);
    }
    if (match.result) return;
    // If both give up in one turn, nobody wins.
    if (resigned.length > 1) match.end({ reason: 'resigned' });
    else if (resigned[0]) match.resign(resigned[0]);
    runToEnd(match.playOn());
  }

  /**
   * Asks a bot until it has ended its turn.
   * @returns false if it gave up instead
   */
  private async playSeat(seat: BotSeat, shown: Shown, startedAt: number): Promise<boolean> {
    const { match, timers } = this;
    const { side, bot } = seat;
    const { at, turn } = match;
    let time = startedAt;
    let answer: Answer | undefined;
    while (!answer?.resign && match.turn === turn && match.waitingFor.includes(side)) {
      const msLeft = Math.floor(timers.deadlineOf(side) - time);
      const decision = await bot.decide({ ...shown, at, turn, refusals: seat.refusals, msLeft });
      time += decision.ms;
      answer = this.apply(seat, decision.answer);
      this.record(seat, at, turn, decision);
    }
    timers.stop(side, time);
    this.version++;
    return !answer?.resign;
  }

  /** @returns the answer, unless it was refused as a whole */
  private apply(seat: BotSeat, given: object): Answer | undefined {
    const { match } = this;
    try {
      const answer = this.check(seat, given);
      seat.note = answer.note ?? seat.note;
      seat.refusals = answer.resign ? [] : runToEnd(match.play(seat.side, answer));
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      seat.refusals = [{ code: error.code, detail: error.message }];
      return undefined;
    }
  }

  /** Keeps what the bot wrote in a turn, and what came of its answer. */
  private record(seat: BotSeat, at: number, turn: number, { answer, log, debug }: Decision): void {
    const { match } = this;
    const { side, bot, record, refusals } = seat;
    bot.tally.addRefusals(refusals);
    if (log) record.add({ at, log });
    if (debug) record.add({ at, debug });
    if (!mustKeep(seat.seating, { answer, refusals })) return;
    const nextAt = match.waitingFor.includes(side) ? match.at : Math.max(match.at, at + 1);
    record.add({ at, kept: { answer, refusals, turn, nextAt } });
  }

  /** Checking takes longer than a move, and most bots repeat a few answers, so the first few are kept. */
  private check({ side, seating }: BotSeat, given: object): Answer {
    const key = side + JSON.stringify(given);
    let answer = this.checked.get(key);
    if (answer) return answer;
    checkAnswer(seating, (answer = validate(Answer, given)));
    if (this.checked.size < KEPT_ANSWERS) this.checked.set(key, answer);
    return answer;
  }

  private collectReports(): void {
    for (const report of this.match.takeReports()) this.seat(report.side)?.view.addReport(report);
  }
}
