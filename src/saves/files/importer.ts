import { Injectable } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Call } from '../../http/call.js';
import { Problem } from '../../http/problems/problem.js';
import { Overloaded } from '../../runtime/overloaded.js';
import { Founder, type Seating } from '../lifecycle/founder.js';
import type { GameKind } from '../game-kind.js';
import type { GameTypes } from '../game.js';
import type { Stretch } from '../history/chronicle.js';
import type { SaveHeader } from './save.dto.js';
import type { Verdict, VerifiedSave } from './verify-save.js';

const MAX_HEAP_MB = 384;

/** Turns a save file into a game. Nothing is written until the whole file has been verified. */
@Injectable()
export class Importer {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });

  constructor(private readonly founder: Founder) {}

  /** @param verifier a module whose default export is `verifySave` for this kind's format */
  import<T extends GameTypes>(
    kind: GameKind<T>,
    verifier: URL,
    call: Call,
    file: Buffer,
    seat: (header: SaveHeader<T>) => Seating<T>,
  ): Promise<T['view']> {
    return this.founder.found(kind, call, async () => {
      const { header, step, snapshot, stretches } = await this.verify<T>(verifier, file, call);
      return {
        ...seat(header),
        rulesVersion: header.rulesVersion,
        world: header.world,
        origin: { kind: 'import', at: header.at },
        past: { state: kind.restore(header, snapshot), step, stretches: unpack(stretches) },
      };
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }

  /** A file whose sender has gone leaves the pool at once, since it no longer counts as held. */
  private async verify<T extends GameTypes>(
    verifier: URL,
    file: Buffer,
    { response }: Call,
  ): Promise<VerifiedSave<T>> {
    const sender = new AbortController();
    const onClose = () => sender.abort();
    if (response.destroyed) onClose();
    response.once('close', onClose);
    const verdict = (await this.pool
      .run(file, { filename: verifier.href, signal: sender.signal })
      .catch((error: unknown) => {
        if (sender.signal.aborted) throw new Overloaded('the sender did not wait for the import');
        if (String(error).includes('memory limit'))
          return { exceeds: `${MAX_HEAP_MB} MiB of memory` };
        throw error;
      })
      .finally(() => response.off('close', onClose))) as Verdict<T>;

    if ('exceeds' in verdict) {
      throw new Problem('too-large', `checking this save takes more than ${verdict.exceeds}`);
    }
    if (!('fault' in verdict)) return verdict;
    throw new Problem('invalid-save', verdict.fault.detail, { errors: [verdict.fault] });
  }
}

function* unpack(stretches: Uint8Array[]): Generator<Stretch> {
  for (const bytes of stretches) yield JSON.parse(new TextDecoder().decode(bytes)) as Stretch;
}
