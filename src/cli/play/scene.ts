import type { MazeGame, Point, Turn } from './types.js';

/** Everything that is shown at one moment (M24). */
export interface Scene extends Pick<
  MazeGame,
  'name' | 'screen' | 'screenCount' | 'score' | 'lives'
> {
  /** The board, with `@` for the player and `%` for each ghost. */
  rows: string[];
  /** Where the player is, or was caught. */
  focus: Point;
  message?: Message;
}

export interface Message {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

/** The scene of a game that is waiting for the player, or is over. */
export function idleScene(game: MazeGame, message?: Message): Scene {
  const cells = game.rows.map((row) => Array.from(row));
  const put = ({ x, y }: Point, symbol: string) => cells[y]?.splice(x, 1, symbol);
  put(game.player, '@');
  for (const ghost of game.ghosts) put(ghost, '%');
  const rows = cells.map((row) => row.join(''));
  return { ...game, rows, focus: game.player, message: statusMessage(game) ?? message };
}

export function sceneAfter(turn: Turn, game: MazeGame, message?: Message): Scene {
  const { frame: rows = [], screen, score, lives } = turn;
  const y = rows.findIndex((row) => row.includes('@'));
  const x = rows[y]?.indexOf('@');
  return {
    ...game,
    rows,
    screen,
    score,
    lives,
    focus: x === undefined ? turn.to : { x, y },
    message,
  };
}

export function messageFor({ actor, outcome, effects, screen }: Turn): Message | undefined {
  if (effects.includes('caught')) return { text: 'Caught!', tone: 'bad' };
  if (effects.includes('screen-cleared'))
    return { text: `Screen ${screen} cleared!`, tone: 'good' };
  if (actor !== 'player') return undefined;
  if (effects.includes('portal')) return { text: 'Through the portal.', tone: 'plain' };
  return outcome === 'blocked' ? { text: 'A wall is in the way.', tone: 'plain' } : undefined;
}

function statusMessage({ status, cookiesReachable }: MazeGame): Message | undefined {
  if (status === 'won') return { text: 'You won!', tone: 'good' };
  if (status === 'lost') return { text: 'Game over.', tone: 'bad' };
  return cookiesReachable ? undefined : { text: 'Some cookies are out of reach.', tone: 'bad' };
}
