import type { MazeGame, Turn } from '../api/types.js';
import { Store } from '../ui/Store.js';
import { afterTurn, endsRound, rewound, type Scene, sceneOf } from './scene.js';

const TURN_MS = 70;
const ROUND_END_MS = 600;
/** However many turns wait, they are all drawn within about this long. */
const MAX_LAG_MS = 280;
const FRAME_MS = 16;

/** Shows turns one after another (M24), and hurries when it falls behind. */
export class Projector {
  readonly scene: Store<Scene>;
  /** The `moveCount` that the reel reaches. */
  at: number;
  private readonly reel: (Turn | MazeGame)[] = [];
  /** After a round has ended: the ghosts' turns that open the next, until a state shows it. */
  private opening: Turn[] | null = null;
  private timer: number | undefined;
  private deadline = 0;
  private lingering = false;

  constructor(game: MazeGame) {
    this.scene = new Store(sceneOf(game));
    this.at = game.moveCount;
  }

  /** Queues those turns that carry on from the reel. An answer and the stream both bring them. */
  showTurns(offered: readonly Turn[]): void {
    const start = offered.findIndex(
      ({ actor, outcome, moveCount }) =>
        actor === 'player' && moveCount === this.at + Number(outcome !== 'blocked'),
    );
    if (start < 0 || this.opening) return;

    const turns = offered.slice(start);
    this.at = turns.at(-1)?.moveCount ?? this.at;
    if (turns.some(endsRound)) {
      this.opening = turns.slice(turns.findLastIndex(endsRound) + 1);
      turns.length = turns.findIndex(endsRound) + 1;
    }
    // A player who types on has seen enough of the last round.
    if (this.lingering) this.stop();
    this.queue(turns);
  }

  /** Queues a state, which puts right whatever the turns left out. */
  showState(game: MazeGame): void {
    const opening = game.moveCount === this.at ? this.opening : null;
    this.opening = null;
    this.at = game.moveCount;
    this.queue(opening ? [rewound(game, opening), ...opening, game] : [game]);
  }

  private queue(items: readonly (Turn | MazeGame)[]): void {
    this.reel.push(...items);
    if (!this.lingering) this.deadline = performance.now() + MAX_LAG_MS;
    if (this.timer === undefined) this.project();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.lingering = false;
  }

  private project(): void {
    this.stop();
    if (this.reel.length === 0) return;
    const timeLeft = Math.max(1, this.deadline - performance.now());
    const pace = Math.min(TURN_MS, timeLeft / this.reel.length);
    let scene = this.scene.get();
    for (const item of this.reel.splice(0, Math.ceil(FRAME_MS / pace))) {
      scene = 'actor' in item ? afterTurn(scene, item) : sceneOf(item, scene);
    }
    this.scene.set(scene);

    const typedOn = this.reel.some((item) => 'actor' in item && item.actor === 'player');
    this.lingering = scene.turn !== null && endsRound(scene.turn) && !typedOn;
    if (this.lingering) this.deadline += ROUND_END_MS + MAX_LAG_MS;
    const wait = this.lingering ? ROUND_END_MS : Math.max(pace, FRAME_MS);
    this.timer = window.setTimeout(() => this.project(), scene.turn ? wait : 0);
  }
}
