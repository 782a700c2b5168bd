import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { LRUCache } from 'lru-cache';
import { MIB } from '../../engine/bytes.js';

/**
 * Makes the patches of `?delta=true` streams. A stream keeps only a hash of the state that its reader
 * has. The states are kept here, once each and within a bound, however many streams there are.
 */
@Injectable()
export class StatePatches {
  private readonly states = new LRUCache<string, string>({
    maxSize: 64 * MIB,
    sizeCalculation: (json) => json.length,
  });

  /**
   * @param from the `key` of the state that the reader has
   * @returns the key of `state`, and an RFC 6902 patch to it. If the earlier state is no longer kept,
   * the patch replaces the whole document.
   */
  next(from: string | undefined, state: object): { key: string; patch: Operation[] } {
    const json = JSON.stringify(state);
    const key = hash('sha256', json, 'base64');
    const before = from === undefined ? undefined : this.states.peek(from);
    this.states.set(key, json);
    // Both sides are parsed from JSON, since the reader's copy has no fields that are `undefined`.
    const patch: Operation[] = before
      ? jsonPatch.compare(JSON.parse(before) as object, JSON.parse(json) as object)
      : [{ op: 'replace', path: '', value: state }];
    return { key, patch };
  }
}
