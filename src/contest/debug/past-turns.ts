import {
  type ActionRefusal,
  commandOf,
  type Entry,
  type GameTypes,
} from '../../engine/definition.js';
import { isEnding } from '../../engine/early-end.js';
import { groupBy } from '../../engine/group-by.js';
import type { Match } from '../../engine/match.js';
import { timersOf } from '../../engine/turn-timers.js';
import { lineFor } from '../line.js';
import { MAX_ANSWERS_A_TURN } from '../limits.js';
import { type GameIds, SeatView } from '../seat-view.js';
import { contestOf } from '../tournament.js';
import type { DebugPart } from './debug-parts.js';

/** A line that a bot was sent, and its answer. */
export interface PastTurn {
  at: number;
  /** The line's JSON. Its ids and times may differ from those that were sent. */
  line: string;
  /** It is missing if the bot gave up or failed in this turn, or has yet to answer. */
  answer?: object;
}

/** One bot's part in a tournament's game, as a save file or a server has it. */
export interface PastGame {
  /** In its opening position. The journal is played on it. */
  match: Match;
  journal: Iterable<Entry<GameTypes>>;
  /** The moment that the game has reached. */
  at: number;
  side: string;
  parts: DebugPart[];
  ids: GameIds;
  nameOf: (side: string) => string | undefined;
  /** What every line gives as the time that is left. */
  msLeft: number;
}

/** Works out again the lines that a bot was sent. Storing them would cost every game time and space. */
export function* pastTurns(past: PastGame): Generator<PastTurn> {
  for (const turn of pastTurnSteps(past)) if (turn) yield turn;
}

/** Like `pastTurns`, but it also yields nothing before it plays each turn, so that a server can pause. */
export function* pastTurnSteps(past: PastGame): Generator<PastTurn | undefined> {
  const { match, side, msLeft } = past;
  const contest = contestOf({ game: match.game.name, seat: side });
  const keptAnswers = past.parts.flatMap((part) => part.kept ?? []);
  const kept = groupBy(keptAnswers, ({ turn }) => turn);
  const view = new SeatView(match, side, past.ids, past.nameOf);
  const bots = match.seats.filter(({ kind }) => kind !== 'computer');
  let rules = contest.rules?.(match.start.rulesVersion);
  let refusals: ActionRefusal[] = [];
  let [nextAt, version] = [0, 1];

  for (const playTurn of turnsOf(past)) {
    yield;
    const { at, turn } = match;
    for (const report of match.takeReports()) if (report.side === side) view.addReport(report);
    const isDue = !match.result && at >= nextAt && at % contest.turns.lengthOf(match) === 0;
    const onTurn = isDue ? bots.filter((bot) => match.waitingFor.includes(bot.side)) : [];
    timersOf(match)?.startTurn(Date.now(), match.game.onTurn(match));
    const shown = onTurn.some((bot) => bot.side === side)
      ? view.takeTurn(version, Date.now() + msLeft)
      : undefined;
    version += onTurn.length;
    const entries = playTurn();
    // The limit on moves ends a game before its next turn is asked for.
    if (!shown || (match.turn === turn && match.result?.endReason === 'max-moves')) continue;

    const lineOf = () => lineFor({ ...shown, refusals, msLeft }, rules);
    const answers = kept.get(turn) ?? [];
    for (const answer of answers) {
      yield { at, line: lineOf(), answer: answer.answer };
      [rules, refusals, nextAt] = [undefined, answer.refusals, answer.nextAt];
    }
    const hasFailed = match.turn === turn || match.seat(side).gaveUp !== undefined;
    if (nextAt > at || (answers.length >= MAX_ANSWERS_A_TURN && hasFailed)) continue;
    const commands = entries.filter((entry) => entry.side === side && !isEnding(entry));
    // An answer with no commands leaves no trace if the rival gave up in the same turn.
    const hasPlayed = commands.length > 0 || match.at > at || match.result?.winner === side;
    // The commands that follow a side's giving up are its substitute's.
    const hasAnswered = hasPlayed && !match.seat(side).gaveUp;
    const answer = hasAnswered ? contest.turns.actionOf(commands.map(commandOf)) : undefined;
    yield { at, line: lineOf(), answer };
    [rules, refusals] = [undefined, []];
  }
}

/** Stops at the start of each turn, with a function that plays it and gives its entries. */
function* turnsOf({ match, journal, at: lastAt }: PastGame) {
  const entries = journal[Symbol.iterator]();
  let next = entries.next();
  for (let turn = -1; turn < match.turn;) {
    ({ turn } = match);
    const { at } = match;
    yield () => {
      const played: Entry<GameTypes>[] = [];
      for (; !next.done && next.value.at === at && match.turn === turn; next = entries.next()) {
        played.push(next.value);
        match.apply(next.value.side, commandOf(next.value));
      }
      if (match.turn === turn && at < lastAt) match.tick();
      return played;
    };
  }
}
