import { Injectable } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Problem } from '../../errors/problem.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import { GameCreator, type Seating } from '../../saves/lifecycle/game-creator.js';
import type { GameKind } from '../../saves/game-kind.js';
import type { GameTypes } from '../../saves/game.js';
import type { JournalChunk } from '../../saves/history/journal-recorder.js';
import type { SaveHeader } from '../../../engine/save/save.dto.js';
import type { Verdict, VerifiedSave } from './verify-save.js';

const MAX_HEAP_MB = 384;

/** Turns a save file into a game. Nothing is written until the whole file has been verified. */
@Injectable()
export class Importer {
  private readonly pool = new Piscina({
    minThreads: 0,
    // Each player has one import at a time, so a slow check leaves the other threads free.
    maxThreads: 3,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });

  constructor(private readonly creator: GameCreator) {}

  /** @param verifier a module whose default export is `verifySave` for this kind's format */
  import<T extends GameTypes>(
    kind: GameKind<T>,
    verifier: URL,
    context: RequestContext,
    file: Buffer,
    seat: (header: SaveHeader<T>) => Seating<T>,
  ): Promise<Result<T['view']>> {
    return this.creator.create(kind, context, async () => {
      const { header, step, snapshot, chunks } = await this.verify<T>(verifier, file, context);
      return {
        ...seat(header),
        rulesVersion: header.rulesVersion,
        world: header.world,
        origin: { kind: 'import', at: header.at },
        history: { state: kind.restore(header, snapshot), step, chunks: unpack(chunks) },
      };
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }

  /** The check stops at once if its caller goes. */
  private async verify<T extends GameTypes>(
    verifier: URL,
    file: Buffer,
    { signal }: RequestContext,
  ): Promise<VerifiedSave<T>> {
    const verdict = (await this.pool
      .run(file, { filename: verifier.href, signal })
      .catch((error: unknown) => {
        signal.throwIfAborted();
        if (!String(error).includes('memory limit')) throw error;
        return { exceeds: `${MAX_HEAP_MB} MiB of memory` };
      })) as Verdict<T>;

    if ('exceeds' in verdict) {
      throw new Problem('too-large', `checking this save takes more than ${verdict.exceeds}`);
    }
    if (!('fault' in verdict)) return verdict;
    throw new Problem('invalid-save', verdict.fault.detail, { errors: [verdict.fault] });
  }
}

function* unpack(chunks: Uint8Array[]): Generator<JournalChunk> {
  for (const bytes of chunks) yield JSON.parse(new TextDecoder().decode(bytes)) as JournalChunk;
}
