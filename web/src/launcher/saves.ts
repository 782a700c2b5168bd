import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { GalaxySummary, GameKind, MazeSummary, Save } from '../api/types.js';
import { enemyOf, playerName } from '../galaxy/facts.js';
import { capitalised, figure } from '../ui/words.js';

/** A line in the list of saved games, of either kind. */
export interface SavedGame {
  seat: Seat;
  name: string;
  state: string;
  about: string;
  finished: boolean;
}

const PAGE_SIZE = 8;

function savedMaze({ id, name, status, screen, score }: MazeSummary): SavedGame {
  return {
    seat: new Seat('maze-games', id),
    name,
    state: capitalised(status),
    about: `screen ${screen} · ${figure(score)} points`,
    finished: status !== 'playing',
  };
}

function savedGalaxy(galaxy: GalaxySummary): SavedGame {
  const { id, name, status, winner, you, cycle, players, clock } = galaxy;
  const result = winner === 'draw' ? 'Drawn' : winner === you ? 'Won' : 'Lost';
  const pace = clock.mode === 'lockstep' ? 'Playing' : clock.paused ? 'Paused' : 'Running';
  return {
    seat: new Seat('galaxies', id),
    name,
    state: { waiting: 'Waiting', playing: pace, finished: result }[status],
    about: `cycle ${figure(cycle)} · ${playerName(players, enemyOf(you))}`,
    finished: status === 'finished',
  };
}

export async function listSaves(kind: GameKind, cursor: string | undefined) {
  const params = { query: { cursor, limit: PAGE_SIZE } };
  if (kind === 'galaxies') {
    const { items, nextCursor } = await bodyOf(api.GET('/v1/galaxies', { params }));
    return { saves: items.map(savedGalaxy), nextCursor };
  }
  const { items, nextCursor } = await bodyOf(api.GET('/v1/maze-games', { params }));
  return { saves: items.map(savedMaze), nextCursor };
}

export async function importSave(file: File): Promise<Seat> {
  const body = parseSave(await file.text());
  return body.kind === 'galaxy'
    ? new Seat('galaxies', (await bodyOf(api.POST('/v1/galaxies/import', { body }))).id)
    : new Seat('maze-games', (await bodyOf(api.POST('/v1/maze-games/import', { body }))).id);
}

/** Only `kind` is read here. The server checks the rest, and says what is wrong with it. */
function parseSave(text: string): Save {
  try {
    return { ...(JSON.parse(text) as Save) };
  } catch {
    throw new Error('That file is truncated, or is not a Starmaze save.');
  }
}
