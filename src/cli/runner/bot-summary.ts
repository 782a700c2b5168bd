import { RESIGNED } from '../../bots/bot-game.js';
import type { PlayedGame, Player } from '../../bots/played-games.js';
import { contestOf, type Seating } from '../../contest/tournament.js';
import { isForfeit } from '../../engine/early-end.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { groupBy } from '../../engine/group-by.js';
import { commandLine, quote } from '../connect/command-line.js';
import { scoreFormat } from './standings-text.js';
import { escapeLines, indent } from './status-line.js';

const GAMES_NAMED = 6;
const RESULTS = { loss: 'lost', draw: 'drawn', win: 'won' };
const RESULT_ORDER = Object.keys(RESULTS);
/** The runner resigns for a bot that is too slow, with a note, so a timeout has another cause. */
const CONNECTION_LOST =
  'No answer reached the server in time, since the connection was lost or this program was not running. An organiser can let you replay such games.';

/** A finished game from one bot's side. */
interface Played extends Player {
  game: PlayedGame;
  /** Such as "seed 3 as red against hard". */
  title: string;
}

/**
 * Tells a bot's author how its games ended, what went wrong in them, and where to look first.
 * @param serverFlags those that lead `starmaze replay` to the games, if they are on a server
 */
export function botSummary(
  setup: Seating,
  { entryId, name }: Pick<Player, 'entryId' | 'name'>,
  games: PlayedGame[],
  serverFlags: string[] = [],
): string {
  const found = findingsOf(setup, entryId, games);
  if (!found) return '';
  const lines = [
    ...found.lines,
    worstGameLine(found.worst, setup, ':'),
    `    ${replayCommand(found.worst, serverFlags)}`,
  ];
  const summary = [name, ...lines.map((line) => `    ${line}`)].map(escapeControls).join('\n');
  return [...found.forfeits, summary].join('\n\n');
}

/** The summary without its heading and its command, for an author who does not have the games. */
export function botFeedback(
  setup: Seating,
  { entryId }: Pick<Player, 'entryId'>,
  games: PlayedGame[],
): string {
  const found = findingsOf(setup, entryId, games);
  if (!found) return '';
  const lines = [...found.lines, worstGameLine(found.worst, setup, '.')];
  return [...found.forfeits, lines.map(escapeControls).join('\n')].join('\n\n');
}

function findingsOf(setup: Seating, entryId: string | null, games: PlayedGame[]) {
  const { isSymmetric, turns } = contestOf(setup);
  const played = games.flatMap((game) => playedBy(entryId, game, isSymmetric));
  const [worst] = played.toSorted(worstFirst);
  if (!worst) return undefined;
  const place = (at: number, { title }: Played) => `${turns.unit} ${at} of ${title}`;
  const lines = [
    `Endings: ${endingsOf(played)}`,
    ...refusalLines(played, place),
    ...slowestTurnLine(played, place),
  ];
  return { forfeits: forfeitReports(played), lines, worst };
}

function playedBy(entryId: string | null, game: PlayedGame, namesSide: boolean): Played[] {
  const own = game.players.find((player) => player.entryId === entryId);
  const rival = game.players.find((player) => player !== own);
  if (!own?.result || !rival || game.status === 'unplayed') return [];
  const title = `seed ${game.seedIndex}${namesSide ? ` as ${own.side}` : ''} against ${rival.name}`;
  return [{ ...own, score: own.score ?? game.score, game, title }];
}

/** A bot that crashed has `resigned` too, so a forfeit's reason is left to its report. */
function endingOf({ result = 'draw', game: { endReason } }: Played): string {
  if (isForfeit(endReason)) return result === 'win' ? 'won by forfeit' : 'forfeited';
  return `${RESULTS[result]} (${endReason ?? 'unknown'})`;
}

function endingsOf(played: Played[]): string {
  return groupsOf(played, endingOf)
    .map((group) => `${group.length} ${endingOf(group[0])}`)
    .join(', ');
}

type Place = (at: number, played: Played) => string;

function refusalLines(played: Played[], place: Place): string[] {
  const refusals = played.flatMap((own) => own.refusals?.map((some) => ({ ...some, own })) ?? []);
  return groupsOf(refusals, ({ code }) => code).map((group) => {
    const [{ code, detail, at, own }] = group;
    const total = group.reduce((sum, { count }) => sum + count, 0);
    return `Refused: ${total} ${code}, such as ${place(at, own)}: ${detail}`;
  });
}

function slowestTurnLine(played: Played[], place: Place): string[] {
  const msOf = ({ slowestTurn }: Played) => slowestTurn?.ms ?? 0;
  const [slowest] = played.toSorted((a, b) => msOf(b) - msOf(a));
  if (!slowest?.slowestTurn) return [];
  const { at, ms, isFirst } = slowest.slowestTurn;
  const start = isFirst ? ', which includes its start' : '';
  return [`Slowest turn: ${Math.ceil(ms)} ms, at ${place(at, slowest)}${start}`];
}

/** Says why games were forfeited. Those with the same note are listed together. */
function forfeitReports(played: Played[]): string[] {
  const noteOf = ({ note, game }: Played) =>
    note ?? (game.endReason === 'timeout' ? CONNECTION_LOST : RESIGNED);
  const forfeits = played.filter(
    ({ result, game }) => result === 'loss' && isForfeit(game.endReason),
  );
  return groupsOf(forfeits, noteOf).map((group) => {
    const titles = group.slice(0, GAMES_NAMED).map(({ title }) => title);
    if (group.length > GAMES_NAMED) titles.push('…');
    const count = group.length === 1 ? '1 game' : `${group.length} games`;
    const heading = escapeControls(`${group[0].name} forfeited ${count} (${titles.join(', ')}):`);
    return `${heading}\n${indent(escapeLines(noteOf(group[0])))}`;
  });
}

/** A forfeit is worst, then a loss and a low score, and then a game that went wrong early. A win by forfeit is best. */
function worstFirst(a: Played, b: Played): number {
  const ranksOf = ({ result = 'draw', game, score = 0, keyAt = Infinity }: Played) => [
    isForfeit(game.endReason) ? (result === 'win' ? 1 : -1) : 0,
    RESULT_ORDER.indexOf(result),
    score,
    keyAt,
  ];
  const others = ranksOf(b);
  return (
    ranksOf(a)
      .map((rank, index) => rank - (others[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

function worstGameLine(worst: Played, setup: Seating, end: ':' | '.'): string {
  const { rankedBy, turns } = contestOf(setup);
  const { unit, measure, gradualEndings } = turns;
  const { game, keyAt, title } = worst;
  const earned = scoreFormat(setup)(worst.score ?? 0);
  const points = rankedBy === 'score' ? `${earned} points` : `a score of ${earned}`;
  const score = worst.score === undefined ? '' : ` with ${points}`;
  const why = gradualEndings.includes(game.endReason ?? '')
    ? `Its ${measure} rose no higher after ${unit} ${keyAt}`
    : `Its last turn was at ${unit} ${keyAt}`;
  return `Worst game: ${title}, ${endingOf(worst)}${score}.${keyAt === undefined ? '' : ` ${why}${end}`}`;
}

function replayCommand({ game, keyAt, side }: Played, serverFlags: string[]): string {
  const flags = [
    ...(keyAt === undefined ? [] : [`--at ${keyAt}`]),
    ...(game.players.some(({ builtIn }) => builtIn) ? [] : [`--side ${quote(side)}`]),
    ...serverFlags,
  ];
  return commandLine('replay', quote(game.file ?? game.gameId ?? ''), ...flags);
}

/** The largest group is first. */
function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);
}
