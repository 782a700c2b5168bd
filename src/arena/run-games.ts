import type { TurnSummary } from '../bots/turn-tally.js';
import { describeGame } from '../contest/describe-game.js';
import type { GameRecord, RunFolder } from './run-folder.js';
import { RunSchedule } from './run-schedule.js';

type Described = ReturnType<typeof describeGame>;

/** A game as a server lists it, with its file, and with how the turns of each bot went. */
export interface RunGame extends Omit<Described, 'players'> {
  gameId: string;
  file: string;
  status: 'finished';
  players: (Described['players'][number] & Partial<TurnSummary>)[];
}

export function runGameOf(folder: RunFolder, record: GameRecord): RunGame {
  const { gameId, bots } = record;
  const notes = bots.map(({ note }) => note);
  const game = describeGame(folder.settings, record, record, notes);
  const players = game.players.map((player, seat) => ({ ...player, ...bots[seat]?.turns }));
  return { gameId, file: folder.fileOf(record), status: 'finished', ...game, players };
}

/** The games that a run has played, even if it was stopped. */
export async function gamesOfRun(folder: RunFolder): Promise<RunGame[]> {
  const games: RunGame[] = [];
  for (const { fixture } of new RunSchedule(folder.settings).games) {
    const record = await folder.readGame(fixture);
    if (record) games.push(runGameOf(folder, record));
  }
  return games;
}
