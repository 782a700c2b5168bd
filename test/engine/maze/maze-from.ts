import { Maze } from '../../../src/engine/maze/index.js';

/**
 * A game in the position drawn: `@` is the player, and each `%` a ghost, numbered in reading order.
 * The player moves first unless `order` says otherwise.
 *
 * @param terrain the screen, where a character has to stand on something
 * @param later the screens that follow
 */
export function mazeFrom(drawing, { terrain, later = [], seed = 0, ...state } = {}) {
  const symbols = drawing.join('');
  const cells = [symbols.indexOf('@'), ...[...symbols.matchAll(/%/g)].map(({ index }) => index)];
  const screen = terrain ?? drawing.map((row) => row.replace(/[@%]/g, ' '));
  const setup = { screens: [screen, ...later], seed, startScreen: 1 };
  const order = cells.map((_, actor) => actor);
  return Maze.restore(setup, { ...new Maze(setup).snapshot(), cells, order, ...state });
}

/** A new game that starts on this screen, with as many ghosts as `screen` has. */
export function startOn(rows, { screen = 1, seed = 0 } = {}) {
  return new Maze({ screens: Array(screen).fill(rows), seed, startScreen: screen });
}

/** Plays the turns of whoever is to move, and returns the last. */
export function playAll(maze, moves) {
  return moves
    .split(' ')
    .map((move) => maze.play(move))
    .at(-1);
}

export const seeds = (count) => [...Array(count).keys()];
