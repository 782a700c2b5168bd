import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import type { GameTypes } from '../../../engine/definition.js';
import { SaveWriter } from '../../../engine/save/save-writer.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Scheduler } from '../../runtime/scheduler.js';
import type { GameRef } from '../../saves/game.js';
import { History, stepRanges } from '../../saves/history/history.js';
import { refuseIfLocked } from '../../saves/secrecy.js';
import { GameStore } from '../../saves/store/game-store.js';

/** Writes a save file as fast as its reader takes it, a chunk of the journal at a time. */
@Injectable()
export class Exporter {
  constructor(
    private readonly store: GameStore,
    private readonly scheduler: Scheduler,
    private readonly history: History,
  ) {}

  export<T extends GameTypes>(ref: GameRef<T>, context: RequestContext): Promise<Readable> {
    return this.store.read(ref, context, ({ record, head, state }, viewer) => {
      refuseIfLocked(viewer);
      const { title: name, side } = viewer.seat;
      const writer = new SaveWriter(record.kind, record, { name, side }, head.at);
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
      await this.scheduler.yieldToOthers(context);
      yield writer.add(entries);
    }
    await this.store.checkExists(ref, context);
    yield writer.finish(snapshot);
  }
}
