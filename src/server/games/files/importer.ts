import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Injectable } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { Refusal } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import type { GameView } from '../../saves/game-view.js';
import { type CopiedChunk, GameCreator } from '../../saves/lifecycle/game-creator.js';
import type { Verdict, VerifiedSave } from './verify-save.worker.js';

const MAX_HEAP_MB = 384;

/** Turns a save file into a game. Nothing is written until the whole file has been verified. */
@Injectable()
export class Importer {
  private readonly pool = new Piscina({
    filename: new URL('./verify-save.worker.js', import.meta.url).href,
    minThreads: 0,
    // Each player has one import at a time, so a slow check leaves the other threads free.
    maxThreads: 3,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });

  constructor(private readonly creator: GameCreator) {}

  import<T extends GameTypes>(
    kind: GameDefinition<T>,
    context: RequestContext,
    file: Buffer,
  ): Promise<Result<GameView<T>>> {
    return this.creator.create(kind, context, async () => {
      const { start, names, step, snapshot, chunks } = await this.verify<T>(
        kind.name,
        file,
        context,
      );
      const state = kind.restore(start, snapshot);
      return {
        ...start,
        names,
        setup: kind.setupOfCopy?.(start.setup, {}) ?? start.setup,
        origin: { kind: 'import', at: kind.momentOf(state) },
        history: { state, step, chunks: unpack(chunks) },
      };
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }

  /** The check stops at once if its caller goes. */
  private async verify<T extends GameTypes>(
    kind: string,
    file: Buffer,
    { signal }: RequestContext,
  ): Promise<VerifiedSave<T>> {
    const verdict = (await this.pool.run({ kind, file }, { signal }).catch((error: unknown) => {
      signal.throwIfAborted();
      if (!String(error).includes('memory limit')) throw error;
      const detail = `checking this save takes more than ${MAX_HEAP_MB} MiB of memory`;
      throw new Problem('too-large', detail);
    })) as Verdict<T>;
    if ('code' in verdict) throw new Refusal(verdict.code, verdict.message, verdict.errors);
    return verdict;
  }
}

function* unpack(chunks: Uint8Array[]): Generator<CopiedChunk> {
  for (const bytes of chunks) yield JSON.parse(new TextDecoder().decode(bytes)) as CopiedChunk;
}
