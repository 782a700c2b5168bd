import { Answer, checkAnswer } from '../contest/answer.js';
import type { TournamentSetup } from '../contest/setup.dto.js';
import type { ActionRefusal, GameTypes } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import { validate } from '../engine/input/validate.js';
import { Match, type MatchPlan } from '../engine/match.js';
import { Refusal } from '../engine/refusal.js';
import { MAX_TURN_REPORTS, type Report, toReport } from '../engine/report.js';
import { hideSeed } from '../engine/seed.js';
import { runToEnd } from '../engine/steps.js';
import { timersOf, type TurnTimers } from '../engine/turn-timers.js';
import { type Bot, BotGame } from './bot-game.js';

export interface NamedBot extends Bot {
  name: string;
}

interface BotSeat {
  readonly side: string;
  readonly name: string;
  readonly bot: BotGame;
  /** The reports that it has not been sent, and how many it has had in all. */
  readonly reports: Report[];
  seq: number;
  /** What was refused of its last answer. */
  refusals: ActionRefusal[];
  /** What it last gave as its `note`, or else why it failed. */
  note?: string;
}

/** A tournament's game between bots, played in memory. They are sent the lines that a server would send. */
export class LocalGame {
  readonly match: Match;
  readonly seats: BotSeat[];
  private readonly timers: TurnTimers<string>;
  private readonly createdAt = new Date().toISOString();
  /** A server counts one version for the new game, and one for each answer that changes it. */
  private version = 1;

  /** @param bots the bot of each side that no built-in opponent plays */
  constructor(
    private readonly ids: { id: string; tournamentId?: string },
    setup: TournamentSetup,
    plan: MatchPlan<GameTypes>,
    bots: Record<string, NamedBot>,
  ) {
    const game = gameNamed(setup.game);
    const rules = game.contest.rules?.(plan.rulesVersion);
    const hasRival = Object.keys(bots).length > 1;
    this.seats = Object.entries(bots).map(([side, { name, ...bot }]) => {
      const player = new BotGame({ ...bot, hasRival }, setup, rules);
      return { side, name, bot: player, reports: [], seq: 0, refusals: [] };
    });
    const match = (this.match = Match.begin(game, plan));
    this.timers = timersOf(match)!;
    this.collectReports();
    match.onStep = (entry) => {
      if (entry) match.seat(entry.side).commandBytes += JSON.stringify(entry).length + 2;
      this.collectReports();
    };
    runToEnd(match.playOn());
  }

  seat(side: string): BotSeat | undefined {
    return this.seats.find((seat) => seat.side === side);
  }

  /** Plays to the end, or for this many turns. However that goes, the bots have exited afterwards. */
  async play(stop?: AbortSignal, turns = Infinity): Promise<void> {
    const stopBots = () => Promise.all(this.seats.map(({ bot }) => bot.stop()));
    const onAbort = () => void stopBots();
    stop?.addEventListener('abort', onAbort);
    try {
      for (let turn = 0; turn < turns && !this.match.result; turn++) await this.playTurn();
    } finally {
      await stopBots();
      stop?.removeEventListener('abort', onAbort);
    }
    stop?.throwIfAborted();
  }

  /** Asks the bots that are on turn, one after the other, so that they do not share a processor. */
  private async playTurn(): Promise<void> {
    const { match, timers } = this;
    const { waitingFor } = match;
    timers.startTurn(Date.now(), match.game.onTurn(match));
    for (const { side, kind } of match.seats) if (kind === 'computer') timers.stop(side, 0);
    // Each is shown the game as the turn begins, so the later one learns nothing of the other's answer.
    const turns = waitingFor.map((side) => {
      const seat = this.seat(side)!;
      const reports = seat.reports.splice(0).slice(-MAX_TURN_REPORTS);
      return { seat, game: this.view(side), reports };
    });
    const resigned: string[] = [];
    for (const { seat, game, reports } of turns) {
      if (!(await this.playSeat(seat, game, reports))) resigned.push(seat.side);
    }
    // If both give up in one turn, nobody wins.
    if (resigned.length > 1) match.end({ reason: 'resigned' });
    else if (resigned[0]) match.resign(resigned[0]);
  }

  /**
   * Asks a bot until it has ended its turn.
   * @returns false if it gave up instead
   */
  private async playSeat(seat: BotSeat, game: object, reports: Report[]): Promise<boolean> {
    const { match, timers } = this;
    const { side, bot } = seat;
    const { at } = match;
    let time = timers.startedAt!;
    let answer: Answer | undefined;
    while (!answer?.resign && match.at === at && match.waitingFor.includes(side)) {
      const msLeft = Math.floor(timers.deadlineOf(side) - time);
      const decision = await bot.decide({ at, game, reports, refusals: seat.refusals, msLeft });
      time += decision.ms;
      answer = this.apply(seat, decision.answer);
    }
    timers.stop(side, time);
    this.version++;
    return !answer?.resign;
  }

  /** @returns the answer, unless it was refused as a whole */
  private apply(seat: BotSeat, given: object): Answer | undefined {
    const { match } = this;
    try {
      const answer = validate(Answer, given);
      checkAnswer(match.game, answer);
      seat.note = answer.note ?? seat.note;
      if (!answer.resign) seat.refusals = runToEnd(match.play(seat.side, answer));
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      seat.refusals = [{ code: error.code, detail: error.message }];
      return undefined;
    }
  }

  private collectReports(): void {
    for (const report of this.match.takeReports()) {
      const seat = this.seat(report.side);
      seat?.reports.push(toReport({ ...report, seq: ++seat.seq, time: Date.now() }));
    }
  }

  private view(side: string): object {
    const { match, ids, version, createdAt } = this;
    const { game, start, clockState, at } = match;
    const saved = {
      id: ids.id,
      name: start.setup.name,
      version,
      createdAt,
      updatedAt: new Date().toISOString(),
      players: match.seats.map(({ side, kind }) => ({
        side,
        kind,
        name: this.seat(side)?.name ?? null,
      })),
      origin: { kind: 'new' },
      tournamentId: ids.tournamentId,
      watchKey: '',
      rulesVersion: start.rulesVersion,
    };
    const clock = game.viewClock?.({ clockState, at, dueAt: this.timers.dueAt }, 0);
    return hideSeed(Object.assign(saved, game.view(match, side), clock));
  }
}
