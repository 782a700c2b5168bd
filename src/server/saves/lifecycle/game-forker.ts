import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { isEnding } from '../../../engine/early-end.js';
import type { Caller } from '../../runtime/caller.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import type { GameRef, HistoricalView } from '../game.js';
import type { GameView } from '../game-view.js';
import { History, type StateAtStep, stepRanges } from '../history/history.js';
import type { JournalChunk } from '../history/journal-recorder.js';
import { refuseIfLocked } from '../secrecy.js';
import { GameStore } from '../store/game-store.js';
import { checkVersion } from '../store/version-tag.js';
import { GameCreator } from './game-creator.js';

/** Makes a new game from a moment of another. The fork owns a copy of the history. */
@Injectable()
export class GameForker {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly creator: GameCreator,
  ) {}

  fork<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    { at, name, ...changes }: { at?: number; name?: string },
  ): Promise<Result<GameView<T>>> {
    const { kind, id } = ref;
    return this.creator.create(kind, context, () =>
      this.store.readHistory(ref, context, async (source, viewer) => {
        const { seat } = viewer;
        refuseIfLocked(viewer);
        checkVersion(context, source, seat);
        const position = await this.readForkPoint(kind, source, context, at);
        const { rulesVersion, world, setup } = source.record;
        return {
          setup: { ...(kind.setupOfCopy?.(setup, changes) ?? setup), name: name ?? seat.title },
          side: seat.side,
          rulesVersion,
          world,
          origin: { kind: 'fork', gameId: id, at: kind.momentOf(position.state) },
          history: { ...position, chunks: this.readChunks(ref, context, position.step) },
        };
      }),
    );
  }

  /** Without `at`, a fork goes on from the present, but before any resignation or forfeit. */
  private async readForkPoint<T extends GameTypes>(
    kind: GameDefinition<T>,
    source: HistoricalView<T>,
    caller: Caller,
    at?: number,
  ): Promise<StateAtStep<T>> {
    if (at !== undefined) return this.history.atMoment(kind, source, at, caller);
    const { record, head } = source;
    const last = (await this.history.entries(record.id, head.step - 1, head.step)).get(head.step);
    const step = last && isEnding(last) ? head.step - 1 : head.step;
    return this.history.atStep(kind, record, step, caller);
  }

  private async *readChunks<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    lastStep: number,
  ): AsyncGenerator<JournalChunk> {
    for (const range of stepRanges(lastStep)) {
      const journal = await this.history.journal(ref.id, ...range);
      yield { journal, snapshots: await this.history.snapshots(ref.id, ...range) };
    }
    await this.store.checkExists(ref, context);
  }
}
