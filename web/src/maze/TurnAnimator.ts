import { endsRound } from '../../../src/client/move-sender.js';
import type { MazeGame, Turn } from '../api/types.js';
import { Store } from '../ui/Store.js';
import { afterTurn, type Moment, rewound, type Scene, sceneOf } from './scene.js';

const TURN_MS = 70;
const ROUND_END_MS = 600;
/** However many turns of a round wait, they are all drawn within about this long. */
const MAX_LAG_MS = 280;
const FRAME_MS = 16;

/** Something to draw: one character's turn, or a whole state. */
type Step = Turn | Moment;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Shows turns one after another (M24), and speeds up when it falls behind. A round ends with a
 * catch or a cleared screen, and that turn always stays in view for a moment.
 */
export class TurnAnimator {
  readonly scene: Store<Scene>;
  /** True from when a round is known to have ended until the next one is on the board. */
  readonly betweenRounds = new Store(false);
  /** The `moveCount` that the board shows once everything pending has been drawn. */
  at: number;
  /** A promise follows each turn that ends a round. It gives the steps that open the next. */
  private pending: (Step | Promise<Step[]>)[] = [];
  private drawing = false;
  private deadline = 0;

  constructor(
    game: MazeGame,
    private readonly stateAt: (moveCount: number) => Promise<MazeGame>,
  ) {
    this.scene = new Store(sceneOf({ game, turns: [] }));
    this.at = game.moveCount;
  }

  /** Queues only new turns, because each arrives twice: in a response and on the stream. */
  showTurns(offered: readonly Turn[]): void {
    const start = offered.findIndex(
      ({ actor, outcome, moveCount }) =>
        actor === 'player' && moveCount === this.at + Number(outcome !== 'blocked'),
    );
    if (start < 0) return;

    const turns = offered.slice(start);
    this.at = turns.at(-1)?.moveCount ?? this.at;
    const end = turns.findIndex(endsRound);
    if (end < 0) {
      this.queue(turns);
      return;
    }

    const opening = turns.slice(turns.findLastIndex(endsRound) + 1);
    const nextRound = this.stateAt(this.at).then(
      (game) => [{ game: rewound(game, opening), turns: [] }, ...opening, { game, turns: [] }],
      // The next state that arrives puts the board right.
      () => [],
    );
    this.betweenRounds.set(true);
    this.queue([...turns.slice(0, end + 1), nextRound]);
  }

  /** Queues a full state, which also shows the changes that turns do not describe. */
  showState(game: MazeGame, turns: readonly Turn[] = []): void {
    this.at = game.moveCount;
    this.queue([{ game, turns }]);
  }

  private queue(items: typeof this.pending): void {
    this.pending.push(...items);
    this.deadline = performance.now() + MAX_LAG_MS;
    if (!this.drawing) void this.drawPending();
  }

  private async drawPending(): Promise<void> {
    this.drawing = true;
    for (let [next] = this.pending; next; [next] = this.pending) {
      await (next instanceof Promise ? this.openRound(next) : this.drawFrame());
    }
    this.drawing = false;
  }

  private async openRound(opening: Promise<Step[]>): Promise<void> {
    const [steps] = await Promise.all([opening, sleep(ROUND_END_MS)]);
    this.pending = [...steps, ...this.pending.slice(1)];
    this.deadline = performance.now() + MAX_LAG_MS;
    this.betweenRounds.set(this.pending.some((item) => item instanceof Promise));
  }

  /** Draws as many steps at once as it takes to meet the deadline, up to the end of the round. */
  private async drawFrame(): Promise<void> {
    const timeLeft = Math.max(1, this.deadline - performance.now());
    const pace = Math.min(TURN_MS, timeLeft / this.pending.length);
    let scene = this.scene.get();
    for (const step of this.pending.slice(0, Math.ceil(FRAME_MS / pace))) {
      if (step instanceof Promise) break;
      scene = 'actor' in step ? afterTurn(scene, step) : sceneOf(step, scene);
      void this.pending.shift();
    }
    this.scene.set(scene);
    if (scene.turn) await sleep(Math.max(pace, FRAME_MS));
  }
}
