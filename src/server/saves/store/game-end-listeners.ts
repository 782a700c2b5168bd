import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import type { Draft } from './draft.js';

/** What it adds to `draft.change` is committed together with the end of the game, or not at all. */
type Listener<T extends GameTypes> = (draft: Draft<T>) => void | Promise<void>;

/** Lets other modules record the result of a game in the commit that ends it. */
@Injectable()
export class GameEndListeners {
  private readonly listeners: Listener<GameTypes>[] = [];

  /** @param only the kind of game to listen to. Default: all. */
  add<T extends GameTypes>(listener: Listener<T>, only?: GameDefinition<T>): void {
    this.listeners.push((draft) =>
      !only || draft.kind === only ? listener(draft as Draft<T>) : undefined,
    );
  }

  async notify(draft: Draft<GameTypes>): Promise<void> {
    for (const listener of this.listeners) await listener(draft);
  }
}
