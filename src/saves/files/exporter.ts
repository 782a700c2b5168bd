import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { Call } from '../../http/call.js';
import type { GameRef } from '../game-kind.js';
import { GameStore } from '../store/game-store.js';
import type { GameTypes } from '../game.js';
import { History, stepRanges } from '../history/history.js';
import { SaveHash } from './save-hash.js';
import { FORMAT, FORMAT_VERSION, type SaveHeader } from './save.dto.js';

/** Writes a save file as fast as its reader takes it, a stretch of the journal at a time. */
@Injectable()
export class Exporter {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
  ) {}

  export<T extends GameTypes>(ref: GameRef<T>, call: Call): Promise<Readable> {
    return this.store.read(ref, call, ({ record, head, state }, { seat }) => {
      const header: SaveHeader<T> = {
        format: FORMAT,
        formatVersion: FORMAT_VERSION,
        kind: record.kind,
        rulesVersion: record.rulesVersion,
        name: seat.title,
        side: seat.side,
        at: head.at,
        setup: record.setup,
        world: record.world,
      };
      const snapshot = structuredClone(ref.kind.snapshot(state));
      return Readable.from(this.write(ref, call, header, head.step, snapshot), {
        objectMode: false,
      });
    });
  }

  private async *write<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
    header: SaveHeader<T>,
    lastStep: number,
    snapshot: unknown,
  ): AsyncGenerator<string> {
    const hash = new SaveHash(header);
    yield `${JSON.stringify(header).slice(0, -1)},"journal":[`;

    let separator = '\n';
    for (const range of stepRanges(lastStep)) {
      const entries = (await this.history.journal(ref.id, ...range)).map((row) => row.entry);
      if (entries.length === 0) continue;
      for (const entry of entries) hash.add(entry);
      yield separator + entries.join(',\n');
      separator = ',\n';
    }
    await this.store.confirm(ref, call);
    yield `\n],"hash":"${hash.finish(snapshot)}"}\n`;
  }
}
