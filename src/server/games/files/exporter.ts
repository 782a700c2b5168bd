import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { giveWay } from '../../runtime/scheduler.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { GameRef } from '../../saves/game-kind.js';
import { GameStore } from '../../saves/store/game-store.js';
import type { GameTypes } from '../../saves/game.js';
import { History, stepRanges } from '../../saves/history/history.js';
import { refuseIfLocked } from '../../saves/lifecycle/copy-locks.js';
import { SaveWriter } from '../../../engine/save/save-writer.js';

/** Writes a save file as fast as its reader takes it, a chunk of the journal at a time. */
@Injectable()
export class Exporter {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
  ) {}

  export<T extends GameTypes>(ref: GameRef<T>, context: RequestContext): Promise<Readable> {
    return this.store.read(ref, context, ({ record, head, state }, viewer) => {
      refuseIfLocked(ref.kind, { record, head }, viewer);
      const writer = new SaveWriter({
        kind: record.kind,
        rulesVersion: record.rulesVersion,
        name: viewer.seat.title,
        side: viewer.seat.side,
        at: head.at,
        setup: record.setup,
        world: record.world,
      });
      const snapshot = structuredClone(ref.kind.snapshot(state));
      return Readable.from(this.write(ref, context, writer, head.step, snapshot), {
        objectMode: false,
      });
    });
  }

  private async *write<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    writer: SaveWriter,
    lastStep: number,
    snapshot: unknown,
  ): AsyncGenerator<string> {
    yield writer.start();
    for (const range of stepRanges(lastStep)) {
      const entries = (await this.history.journal(ref.id, ...range)).map((row) => row.entry);
      if (entries.length === 0) continue;
      await giveWay(context);
      yield writer.add(entries);
    }
    await this.store.checkExists(ref, context);
    yield writer.finish(snapshot);
  }
}
