import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { GalaxySummary, GameKind, MazeSummary, Save } from '../api/types.js';
import { enemyOf, playerName } from '../galaxy/selectors.js';
import { capitalised, dateOf, figure } from '../ui/words.js';
import { readText } from './readText.js';

/** A line in the list of saved games, of either kind. */
export interface SavedGame {
  seat: Seat;
  name: string;
  state: string;
  about: string;
  details: string;
  finished: boolean;
  /** True if the game can change without this player, so that its line must be refreshed. */
  live: boolean;
  /** Says when the player loses on time, if the opponent is waiting. */
  warning?: string;
}

export interface Search {
  /** Part of a name. */
  q: string;
  sort: 'createdAt' | 'updatedAt';
}

const FIRST_PAGE_SIZE = 8;
const PAGE_SIZE = 60;

const ORIGINS: Partial<Record<string, string>> = { fork: 'a fork', import: 'imported' };
const ENDINGS: Partial<Record<string, string>> = {
  resigned: ' by resignation',
  timeout: ' on time',
};

/** What tells games of the same name apart. */
function detailsOf({ updatedAt, seed, origin }: MazeSummary | GalaxySummary): string {
  return [dateOf(updatedAt), `seed ${seed}`, ORIGINS[origin.kind]].filter(Boolean).join(' · ');
}

function savedMaze(maze: MazeSummary): SavedGame {
  const { id, name, status, endReason, screen, score } = maze;
  return {
    seat: new Seat('maze-games', id),
    name,
    state: endReason === 'resigned' ? 'Resigned' : capitalised(status),
    details: detailsOf(maze),
    about: `screen ${screen} · ${figure(score)} points`,
    finished: status !== 'playing',
    live: false,
  };
}

function turnWarning({ status, you, cycle, clock }: GalaxySummary): string | undefined {
  const { readyUntil, forfeitAt } = clock;
  if (status !== 'playing' || !readyUntil || readyUntil[you] > cycle) return undefined;
  if (forfeitAt) return `Your turn: play by ${new Date(forfeitAt).toLocaleString()}, or forfeit`;
  return readyUntil[enemyOf(you)] > cycle ? 'Your turn: your opponent is waiting' : undefined;
}

function savedGalaxy(galaxy: GalaxySummary): SavedGame {
  const { id, name, status, winner, you, cycle, players, clock } = galaxy;
  const result = winner === 'draw' ? 'Drawn' : winner === you ? 'Won' : 'Lost';
  const how = ENDINGS[galaxy.endReason ?? ''] ?? '';
  const isDuel = players.every(({ kind }) => kind !== 'computer');
  const pace = clock.mode === 'lockstep' ? 'Playing' : clock.paused ? 'Paused' : 'Running';
  return {
    seat: new Seat('galaxies', id),
    name,
    state: { waiting: 'Waiting for an opponent', playing: pace, finished: result + how }[status],
    about: `cycle ${figure(cycle)} · ${playerName(players, enemyOf(you))}`,
    details: detailsOf(galaxy),
    finished: status === 'finished',
    live: status !== 'finished' && (isDuel || pace === 'Running'),
    warning: turnWarning(galaxy),
  };
}

export async function listSaves(kind: GameKind, { q, sort }: Search, cursor?: string) {
  const limit = cursor ? PAGE_SIZE : FIRST_PAGE_SIZE;
  const params = { query: { q: q.trim() || undefined, sort, cursor, limit } };
  if (kind === 'galaxies') {
    const { items, nextCursor } = await bodyOf(api.GET('/v1/galaxies', { params }));
    return { items: items.map(savedGalaxy), nextCursor };
  }
  const { items, nextCursor } = await bodyOf(api.GET('/v1/maze-games', { params }));
  return { items: items.map(savedMaze), nextCursor };
}

export async function importSave(file: File): Promise<Seat> {
  const body = parseSave(await readText(file));
  // The file's own bytes are sent, so that the server alone decides what they say.
  const bodySerializer = () => file;
  if (body.kind === 'galaxy') {
    const { id } = await bodyOf(api.POST('/v1/galaxies/import', { body, bodySerializer }));
    return new Seat('galaxies', id);
  }
  const { id } = await bodyOf(api.POST('/v1/maze-games/import', { body, bodySerializer }));
  return new Seat('maze-games', id);
}

/** Only `kind` is read here. The server checks the rest, and says what is wrong with it. */
function parseSave(text: string): Save {
  try {
    return { ...(JSON.parse(text) as Save) };
  } catch {
    throw new Error('That file is truncated, or is not a Starmaze save.');
  }
}
