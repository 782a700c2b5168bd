import { Injectable } from '@nestjs/common';
import type { GameKind } from '../game-kind.js';
import type { GameTypes } from '../game.js';
import type { Draft } from './draft.js';

/** What it adds to `draft.change` is committed together with the end of the game, or not at all. */
type Listener<T extends GameTypes> = (draft: Draft<T>) => void | Promise<void>;

/** Lets other modules record the result of a game in the commit that ends it. */
@Injectable()
export class GameEndListeners {
  private readonly byKind = new Map<string, Listener<GameTypes>[]>();

  add<T extends GameTypes>({ name }: GameKind<T>, listener: Listener<T>): void {
    this.byKind.set(name, [...(this.byKind.get(name) ?? []), listener as Listener<GameTypes>]);
  }

  async notify(draft: Draft<GameTypes>): Promise<void> {
    for (const listener of this.byKind.get(draft.kind.name) ?? []) await listener(draft);
  }
}
