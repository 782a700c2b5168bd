import type { Visitor } from './visitor.js';

/** Plays all of a visitor's games in a tournament through the API, as their bot would. */
export async function playAll(visitor: Visitor, path: string, bot: (at: number) => object) {
  let reply = { turns: [], remaining: 1 };
  while (reply.remaining > 0) {
    const answers = reply.turns.map(({ gameId, at }) => ({ gameId, at, ...bot(at) }));
    reply = await visitor.api('POST', `${path}/turns`, { answers, limit: 8, waitSeconds: 1 });
  }
}

/** A bot that clears the board `CORRIDOR`, for 120 points. */
export const clearCorridor = (at: number) => ({ move: at === 0 ? 'left' : 'right' });
