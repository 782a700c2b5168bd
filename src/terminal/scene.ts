import type { MazeGame, Point, Turn } from './api.js';

/** All that is shown at one moment (M24). */
export interface Scene extends Pick<
  MazeGame,
  'name' | 'screen' | 'screenCount' | 'score' | 'lives'
> {
  /** With `@` for the player and `%` for ghosts. */
  rows: string[];
  /** Where the player is, or was caught. */
  focus: Point;
  news?: News;
}

export interface News {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

/** A game that waits for the player, or is over. */
export function sceneAtRest(game: MazeGame, news?: News): Scene {
  const cells = game.rows.map((row) => Array.from(row));
  const put = ({ x, y }: Point, symbol: string) => cells[y]?.splice(x, 1, symbol);
  put(game.player, '@');
  for (const ghost of game.ghosts) put(ghost, '%');
  const rows = cells.map((row) => row.join(''));
  return { ...game, rows, focus: game.player, news: standingOf(game) ?? news };
}

export function sceneAfter(turn: Turn, game: MazeGame, news?: News): Scene {
  const { frame: rows = [], screen, score, lives } = turn;
  const y = rows.findIndex((row) => row.includes('@'));
  const x = rows[y]?.indexOf('@');
  return { ...game, rows, screen, score, lives, focus: x === undefined ? turn.to : { x, y }, news };
}

export function newsOf({ actor, outcome, effects, screen }: Turn): News | undefined {
  if (effects.includes('caught')) return { text: 'Caught!', tone: 'bad' };
  if (effects.includes('screen-cleared'))
    return { text: `Screen ${screen} cleared!`, tone: 'good' };
  if (actor !== 'player') return undefined;
  if (effects.includes('portal')) return { text: 'Through the portal.', tone: 'plain' };
  return outcome === 'blocked' ? { text: 'A wall is in the way.', tone: 'plain' } : undefined;
}

function standingOf({ status, cookiesReachable }: MazeGame): News | undefined {
  if (status === 'won') return { text: 'You won!', tone: 'good' };
  if (status === 'lost') return { text: 'Game over.', tone: 'bad' };
  return cookiesReachable ? undefined : { text: 'Some cookies are out of reach.', tone: 'bad' };
}
