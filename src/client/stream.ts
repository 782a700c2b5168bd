import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { onAbort, type Signals, sleep, throwIfAborted } from './abort.js';
import { bodyOf } from './body-of.js';
import type { Routes, Schemas } from './types.js';

const REOPEN_MS = 500;
/** The server sends a heartbeat every 10 s, so a connection that is silent for this long is dead. */
const SILENCE_MS = 30_000;

interface EventData {
  'maze-games': {
    state: Schemas['MazeGame'];
    report: Schemas['MazeReport'];
    /** A player's move and the ghosts' replies. */
    turns: Schemas['Turn'][];
  };
  galaxies: { state: Schemas['Galaxy']; report: Schemas['GalaxyReport'] };
}

/** The segment that names a kind of game in the API's paths. */
export type GameKind = keyof EventData;

export type StreamEvent<Kind extends GameKind = GameKind> = Kind extends unknown
  ? {
      [Type in keyof EventData[Kind]]: { type: Type; data: EventData[Kind][Type] };
    }[keyof EventData[Kind]]
  : never;

export interface StreamOptions {
  /** Reads the game as a spectator, with no token. */
  watchKey?: string;
  /** Send the reports after this `seq`. Default: 0, which sends them all. */
  after?: number;
  /** Maze only: send the turns played after this `moveCount`. Default: only new ones. */
  at?: number;
  /** Maze only: add the drawn board to each turn. */
  frames?: boolean;
  signal?: AbortSignal;
}

/** Yields a game's events. After a break it reconnects, and no report or turn is missed or repeated. */
export async function* followGame(
  routes: Routes,
  { kind, id, clientSignal }: { kind: GameKind; id: string; clientSignal?: AbortSignal },
  { signal, ...query }: StreamOptions,
): AsyncGenerator<StreamEvent, never> {
  const signals = [signal, clientSignal];
  for (;;) {
    const params = { path: { id }, query: { ...query, delta: true } };
    const body = await bodyOf(
      routes.GET(`/v1/${kind}/{id}/stream`, { params, parseAs: 'stream', signal }),
    );
    for await (const event of applyPatches(readMessages(body, signals))) {
      if (event.type === 'report') query.after = event.data.seq;
      if (event.type === 'turns' && query.at !== undefined) query.at++;
      if (event.type === 'state' && 'moveCount' in event.data) query.at = event.data.moveCount;
      throwIfAborted(signals);
      yield event;
    }
    await sleep(REOPEN_MS, signals);
  }
}

/** Parses the messages of one connection, and turns each patch into the state that it leads to. */
async function* applyPatches(
  messages: AsyncIterable<EventSourceMessage>,
): AsyncGenerator<StreamEvent> {
  let state: unknown;
  for await (const { event: type, data: json } of messages) {
    const data: unknown = JSON.parse(json);
    if (type !== 'state' && type !== 'patch') {
      yield { type, data } as StreamEvent;
      continue;
    }
    state = type === 'state' ? data : jsonPatch.applyPatch(state, data as Operation[]).newDocument;
    // The caller gets a copy, since the next patch changes this one in place.
    yield { type: 'state', data: structuredClone(state) } as StreamEvent;
  }
}

/** Yields the messages of one connection, until it closes, breaks, falls silent or is aborted. */
async function* readMessages(
  body: ReadableStream<Uint8Array>,
  signals: Signals,
): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  const close = () => void reader.cancel().catch(() => undefined);
  const stopListening = onAbort(signals, close);
  try {
    for (;;) {
      const timer = setTimeout(close, SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(timer);
      if (!chunk || chunk.done) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* messages.splice(0);
    }
  } finally {
    stopListening();
    close();
  }
}
