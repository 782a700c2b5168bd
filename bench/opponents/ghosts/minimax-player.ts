import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { Atlas } from './atlas.js';
import type { Player } from './player.js';

const CAUGHT = -1000;

/** Flees by searching some rounds ahead, with alpha-beta cuts. He cares nothing for cookies. */
export abstract class MinimaxPlayer implements Player {
  protected abstract readonly rounds: number;
  /** Where the player and the ghosts stand in the line being tried. */
  protected places: number[] = [];

  constructor(
    protected readonly atlas: Atlas,
    private readonly random: Random,
  ) {}

  choose(maze: Maze): Move {
    this.places = this.atlas.placesIn(maze);
    const here = this.places[0]!;
    let [best, bestValue] = [here, -Infinity];
    for (const next of this.random.shuffled([here, ...this.atlas.neighbours[here]!])) {
      const value = this.valueAfter(0, next, bestValue, Infinity);
      if (value > bestValue) [best, bestValue] = [next, value];
    }
    return this.atlas.moveBetween(here, best);
  }

  /** How good the end of a line is for him. */
  protected abstract judge(): number;

  /** The steps that he reckons with from a ghost at `place`, the most dangerous first. */
  protected abstract repliesFrom(place: number): number[];

  /** Ghosts do not hinder each other, so their order within a round does not matter. */
  private valueAfter(turn: number, to: number, alpha: number, beta: number): number {
    const { places } = this;
    const actor = turn % places.length;
    const from = places[actor]!;
    places[actor] = to;
    const value = places.includes(places[0]!, 1)
      ? CAUGHT + turn
      : this.search(turn + 1, alpha, beta);
    places[actor] = from;
    return value;
  }

  private search(turn: number, alpha: number, beta: number): number {
    if (turn === this.rounds * this.places.length) return this.judge();
    const actor = turn % this.places.length;
    const here = this.places[actor]!;
    const steps = actor === 0 ? [...this.atlas.neighbours[here]!, here] : this.repliesFrom(here);
    for (const next of steps) {
      const value = this.valueAfter(turn, next, alpha, beta);
      if (actor === 0) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return actor === 0 ? alpha : beta;
  }
}
