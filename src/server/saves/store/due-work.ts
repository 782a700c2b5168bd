import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { Database } from '../../database/database.js';
import { metrics } from '../../runtime/metrics.js';
import type { Game, HistoricalView } from '../game.js';
import { GameClock } from '../game-clock.js';
import { callerIn } from '../seats.js';
import { Clocks } from './clocks.js';
import { GameSaver } from './game-saver.js';

/**
 * Plays and saves what has fallen due in a game. The next due time is saved with the change that it
 * follows, so nothing runs twice, even after a restart or with a second server.
 */
@Injectable()
export class DueWork {
  private readonly alarms = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly database: Database,
    private readonly saver: GameSaver,
    private readonly clock: GameClock,
    private readonly clocks: Clocks,
  ) {}

  /** Call it only in the game's queue. It returns the game as it is afterwards. */
  async run<T extends GameTypes>(kind: GameDefinition<T>, game: Game<T>): Promise<Game<T>> {
    const { dueAt } = game.head;
    if (dueAt === null || dueAt > this.clock.now()) return game;

    const draft = this.saver.newDraft(kind, game, callerIn(game));
    await this.saver.save(draft, () => this.clocks.of(kind).onDue(draft, dueAt));
    metrics.cycles.inc(draft.head.at - game.head.at);
    return draft;
  }

  /**
   * Wakes a deferred game's watchers when it is due, so that their next read runs the work. It may
   * have been deferred before they came, or by a server that does not know of them.
   */
  wakeWatchersWhenDue<T extends GameTypes>({ record: { id }, head }: HistoricalView<T>): void {
    const { signals } = this.database;
    if (!head.deferredMs || head.dueAt === null || signals.count(id) === 0) return;
    const wake = () => {
      this.alarms.delete(id);
      signals.publish([id]);
    };
    clearTimeout(this.alarms.get(id));
    this.alarms.set(id, setTimeout(wake, head.dueAt - this.clock.now()).unref());
  }
}
