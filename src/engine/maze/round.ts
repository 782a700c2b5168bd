import { Refusal } from '../refusal.js';
import type { Steps } from '../steps.js';
import type { Turn } from './dto/turn.dto.js';
import type { MazeEvent } from './events.js';
import type { GhostStrategy } from './ghosts/ghost-strategy.js';
import type { Maze } from './maze.js';
import type { Direction, Move } from './moves.js';

/** The turns of one command, such as a move and the ghosts' replies, as they are played or replayed. */
export class Round {
  readonly turns: Turn[] = [];
  readonly events: MazeEvent[] = [];
  readonly ghosts: Direction[] = [];

  constructor(
    private readonly maze: Maze,
    private readonly withFrames = false,
  ) {}

  get isBlocked(): boolean {
    const [first] = this.turns;
    return first?.actor === 'player' && first.outcome === 'blocked';
  }

  /** Whether a life was lost or the screen ended, so that moves planned before it are stale. */
  get resetsPositions(): boolean {
    return this.events.some(({ type }) => type === 'life.lost' || type === 'screen.cleared');
  }

  private get isReplyDue(): boolean {
    return this.maze.actor !== 'player' && !this.maze.setup.ghostsHaveSeat;
  }

  play(move: Move): this {
    const { turn, events } = this.maze.play(move, { frame: this.withFrames });
    this.turns.push(turn);
    this.events.push(...events);
    return this;
  }

  /** Plays the ghosts until it is the player's turn. It yields before each, so a caller can pause. */
  *playGhosts(strategy: GhostStrategy): Steps<this> {
    while (this.maze.actor !== 'player') {
      yield;
      if (strategy.prepare) yield* strategy.prepare(this.maze);
      const direction = strategy.choose(this.maze);
      this.ghosts.push(direction);
      this.play(direction);
    }
    return this;
  }

  /** Plays recorded moves, and refuses them unless there is one for each turn of a ghost that has no seat. */
  replayGhosts(directions: Direction[]): this {
    const mismatch = () => new Refusal('wrong-turns', "the ghosts' moves do not fit their turns");
    for (const direction of directions) {
      if (!this.isReplyDue) throw mismatch();
      this.play(direction);
    }
    if (this.isReplyDue) throw mismatch();
    return this;
  }
}
