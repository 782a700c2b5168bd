import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { GameClock } from '../game-clock.js';
import type { GameKind } from '../game-kind.js';
import type { Game, GameTypes, Head, Past } from '../game.js';
import { callerIn } from '../seats.js';
import { Draft } from './draft.js';
import { GameSaver } from './game-saver.js';

/** What one kind of game does when its `dueAt` has come. */
export interface DueHandler<T extends GameTypes, Outcome = unknown> {
  readonly kind: GameKind<T>;
  /** Plays what is due on the draft. It may set `deferredMs` for what is due next. */
  onDue(draft: Draft<T>, dueAt: number): Outcome | Promise<Outcome>;
  onSaved?(outcome: Outcome): void;
  /** Changes the head of a game that has failed, to show that its clock is stopped. */
  onHalt?(head: Head<T>): void;
}

/**
 * Plays and saves what has fallen due in a game. The next due time is saved with the change that it
 * follows, so nothing runs twice, even after a restart or with a second server.
 */
@Injectable()
export class DueWork {
  private readonly handlers = new Map<string, DueHandler<GameTypes>>();
  private readonly alarms = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly database: Database,
    private readonly saver: GameSaver,
    private readonly clock: GameClock,
  ) {}

  register<T extends GameTypes, Outcome>(handler: DueHandler<T, Outcome>): void {
    this.handlers.set(handler.kind.name, handler);
  }

  handlerOf(kind: string): DueHandler<GameTypes> | undefined {
    return this.handlers.get(kind);
  }

  /** Call it only in the game's queue. It returns the game as it is afterwards. */
  async run<T extends GameTypes>(kind: GameKind<T>, game: Game<T>): Promise<Game<T>> {
    const { dueAt } = game.head;
    const handler = this.handlerOf(kind.name);
    if (!handler || dueAt === null || dueAt > this.clock.now()) return game;
    const draft = new Draft(kind, game, this.clock, callerIn(game));
    const outcome = await this.saver.save(draft, () => handler.onDue(draft, dueAt));
    handler.onSaved?.(outcome);
    return draft;
  }

  /**
   * A game may have been deferred before its watchers came, or by a server that does not know of
   * them. They are then woken when it is due, and their next read runs the work.
   */
  wakeWatchersWhenDue<T extends GameTypes>({ record: { id }, head }: Past<T>): void {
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
