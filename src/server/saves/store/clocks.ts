import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import type { Head } from '../game.js';
import type { Draft } from './draft.js';
import { TurnClock } from './turn-clock.js';

/** How time passes in one kind of game. */
export interface ClockHandler<T extends GameTypes> {
  /** Runs at the end of every change, to set `dueAt` and `running` to match the new state. */
  update(draft: Draft<T>): void;
  /** Plays what is due on the draft. It may set `deferredMs` for what is due next. */
  onDue(draft: Draft<T>, dueAt: number): void | Promise<void>;

  /** Changes the head of a game that has failed, to show that its clock is stopped. */
  onHalt?(head: Head<T>): void;
}

const TIMED_TURNS: ClockHandler<GameTypes> = {
  update: (draft) => new TurnClock(draft).update(),
  onDue: (draft) => new TurnClock(draft).onDue(),
};

/** Finds the clock of each kind of game. A game that registers none has a `TurnClock`. */
@Injectable()
export class Clocks {
  private readonly handlers = new Map<string, ClockHandler<GameTypes>>();

  register<T extends GameTypes>({ name }: GameDefinition<T>, handler: ClockHandler<T>): void {
    this.handlers.set(name, handler);
  }

  of({ name }: { name: string }): ClockHandler<GameTypes> {
    return this.handlers.get(name) ?? TIMED_TURNS;
  }
}
