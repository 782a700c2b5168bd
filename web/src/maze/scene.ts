import { endsRound } from '../../../src/client/move-sender.js';
import type { MazeGame, Move, Point, Turn } from '../api/types.js';

interface Character extends Point {
  facing: Move;
  /** Counts wraps, portal trips and restarts. A change stops the move from being drawn as a slide. */
  jumps: number;
}

/** A state of the game, with those turns of the move that led to it which are known. */
export interface Moment {
  game: MazeGame;
  turns: readonly Turn[];
}

/** What the board shows. It lags behind the game while turns are still being drawn. */
export interface Scene {
  game: MazeGame;
  rows: readonly string[];
  characters: Readonly<Record<string, Character>>;
  score: number;
  lives: number;
  cookiesLeft: number;
  /** The turn that led here, until the next one or the next state is shown. */
  turn: Turn | null;
  /** The latest turn of each character. A state keeps only those of the move that led to it. */
  lastTurns: Readonly<Record<string, Turn>>;
}

function moved(character: Character | undefined, to: Point, facing?: Move): Character {
  if (!character) return { ...to, facing: facing ?? 'right', jumps: 0 };
  const steps = Math.abs(to.x - character.x) + Math.abs(to.y - character.y);
  return { ...to, facing: facing ?? character.facing, jumps: character.jumps + Number(steps > 1) };
}

export function sceneOf({ game, turns }: Moment, before?: Scene): Scene {
  const characters = { player: moved(before?.characters.player, game.player) };
  const ghosts = game.ghosts.map((ghost, index): [string, Character] => {
    const actor = `ghost${index + 1}`;
    return [actor, moved(before?.characters[actor], ghost)];
  });
  const lastTurns = [...Object.values(before?.lastTurns ?? {}), ...turns]
    .filter(({ moveCount, screen }) => moveCount === game.moveCount && screen === game.screen)
    .map((turn): [string, Turn] => [turn.actor, turn]);
  const { rows, score, lives, cookiesLeft } = game;
  return {
    game,
    rows,
    score,
    lives,
    cookiesLeft,
    characters: { ...characters, ...Object.fromEntries(ghosts) },
    turn: null,
    lastTurns: Object.fromEntries(lastTurns),
  };
}

export function afterTurn(scene: Scene, turn: Turn): Scene {
  const { actor, to, move, score, lives } = turn;
  const character = moved(scene.characters[actor], to, move === 'pass' ? undefined : move);
  const ate = turn.effects.includes('cookie');
  return {
    ...scene,
    turn,
    score,
    lives,
    cookiesLeft: scene.cookiesLeft - Number(ate),
    rows: ate ? emptied(scene.rows, to) : scene.rows,
    characters: { ...scene.characters, [actor]: character },
    lastTurns: { ...scene.lastTurns, [actor]: turn },
  };
}

function emptied(rows: readonly string[], { x, y }: Point): string[] {
  return rows.map((row, index) => (index === y ? `${row.slice(0, x)} ${row.slice(x + 1)}` : row));
}

/**
 * A past move as its viewer's bot saw it. Ghosts that have a seat have yet to reply in a past state,
 * which is what their bot was shown. The player's bot was shown their reply too.
 */
export function momentOf(game: MazeGame, turns: readonly Turn[]): Moment {
  if (!game.toMove?.length) return { game, turns };
  const replies = turns.filter(({ actor }) => actor !== 'player');
  if (game.you === 'ghosts' || replies.some(endsRound)) {
    return { game, turns: turns.filter((turn) => !replies.includes(turn)) };
  }
  return { game: { ...withGhostsAt('to', game, replies), toMove: [] }, turns };
}

/** The game as it was before some ghosts' turns. */
export const rewound = (game: MazeGame, turns: readonly Turn[]): MazeGame =>
  withGhostsAt('from', game, turns);

/** Puts each ghost where its first turn among these began, or where it ended. */
function withGhostsAt(end: 'from' | 'to', game: MazeGame, turns: readonly Turn[]): MazeGame {
  const ghosts = game.ghosts.map(
    (ghost, index) => turns.find(({ actor }) => actor === `ghost${index + 1}`)?.[end] ?? ghost,
  );
  return { ...game, ghosts };
}
