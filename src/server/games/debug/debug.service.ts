import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import type { GameTypes } from '../../../engine/definition.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { GameRef } from '../../saves/game.js';
import { GameStore } from '../../saves/store/game-store.js';
import type { DebugPage, DebugQuery, PastTurnsQuery } from './debug.dto.js';

@Injectable()
export class DebugService {
  constructor(private readonly store: GameStore) {}

  list(ref: GameRef<GameTypes>, context: RequestContext, _: DebugQuery): Promise<DebugPage> {
    return this.store.read(ref, context, () => ({ items: [], nextFrom: null }));
  }

  turns(ref: GameRef<GameTypes>, context: RequestContext, _: PastTurnsQuery): Promise<Readable> {
    return this.store.read(ref, context, () => Readable.from(['{"items":[]}']));
  }
}
