import { Injectable } from '@nestjs/common';
import type { Call } from '../../http/call.js';
import { checkVersion } from '../store/etag.js';
import { Founder, type Seating } from './founder.js';
import type { GameKind, GameRef } from '../game-kind.js';
import { GameStore } from '../store/game-store.js';
import type { GameTypes, Past, Seat } from '../game.js';
import type { Stretch } from '../history/chronicle.js';
import { History, stepRanges, type Position } from '../history/history.js';

/** Makes a new game from a moment of another. The fork owns a copy of the history. */
@Injectable()
export class Forker {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly founder: Founder,
  ) {}

  fork<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
    at: number | undefined,
    reseat: (setup: T['setup'], mine: Seat<T['side']>) => Seating<T>,
  ): Promise<T['view']> {
    const { kind, id } = ref;
    return this.founder.found(kind, call, () =>
      this.store.recall(ref, call, async (source, seat) => {
        checkVersion(call, source);
        const position = await this.position(kind, source, at);
        const { rulesVersion, world, setup } = source.record;
        return {
          ...reseat(setup, seat),
          rulesVersion,
          world,
          origin: { kind: 'fork', gameId: id, at: kind.momentOf(position.state) },
          past: { ...position, stretches: this.stretches(ref, call, position.step) },
        };
      }),
    );
  }

  private async position<T extends GameTypes>(
    kind: GameKind<T>,
    source: Past<T>,
    at?: number,
  ): Promise<Position<T>> {
    if (at !== undefined) return this.history.atMoment(kind, source, at);
    const { record, head } = source;
    const last = (await this.history.entries(record.id, head.step - 1, head.step)).get(head.step);
    return this.history.atStep(kind, record, last?.type === 'resign' ? head.step - 1 : head.step);
  }

  private async *stretches<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
    lastStep: number,
  ): AsyncGenerator<Stretch> {
    for (const range of stepRanges(lastStep)) {
      const journal = await this.history.journal(ref.id, ...range);
      yield { journal, snapshots: await this.history.snapshots(ref.id, ...range) };
    }
    await this.store.confirm(ref, call);
  }
}
