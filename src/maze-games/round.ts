import type { Direction, GhostStrategy, Maze, MazeEvent, Move } from '../engine/maze/index.js';
import { Refusal } from '../engine/refusal.js';
import { giveWay } from '../runtime/give-way.js';
import type { Turn } from './dto/turn.dto.js';

/** The turns from one of the player's to his next, as they are played or replayed. */
export class Round {
  readonly turns: Turn[] = [];
  readonly events: MazeEvent[] = [];
  readonly ghosts: Direction[] = [];

  constructor(
    private readonly maze: Maze,
    private readonly withFrames = false,
  ) {}

  get isBlocked(): boolean {
    return this.turns[0]?.outcome === 'blocked';
  }

  /** Whether a life was lost or the screen ended, so that moves planned before it are stale. */
  get upsetsPlans(): boolean {
    return this.events.some(({ type }) => type === 'life.lost' || type === 'screen.cleared');
  }

  play(move: Move): this {
    const { turn, events } = this.maze.play(move, { frame: this.withFrames });
    this.turns.push(Object.assign(turn, { moveCount: this.maze.moveCount }));
    this.events.push(...events);
    return this;
  }

  async playGhosts(strategy: GhostStrategy): Promise<this> {
    while (this.maze.actor !== 'player') {
      await giveWay();
      const direction = strategy.choose(this.maze);
      this.ghosts.push(direction);
      this.play(direction);
    }
    return this;
  }

  /** A save file's word is not taken: it must have a move for each ghost's turn, and no more. */
  replayGhosts(directions: Direction[]): this {
    const mismatch = () => new Refusal('wrong-turns', "the ghosts' moves do not fit their turns");
    for (const direction of directions) {
      if (this.maze.actor === 'player') throw mismatch();
      this.play(direction);
    }
    if (this.maze.actor !== 'player') throw mismatch();
    return this;
  }
}
