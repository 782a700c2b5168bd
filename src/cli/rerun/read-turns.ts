import { isString } from 'class-validator';
import { bodyOf } from '../../client/index.js';
import { type PastTurn, pastTurns } from '../../contest/debug/past-turns.js';
import { readBot, readParts } from '../../contest/debug/read-arena.js';
import { mostMsLeft } from '../../contest/line.js';
import { DEFAULTS } from '../../contest/setup.dto.js';
import { Match } from '../../engine/match.js';
import { planMatch } from '../../engine/new-match.js';
import { loadMatch } from '../../engine/save/replay-save.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { findGame } from '../connect/find-game.js';
import type { GameFile } from '../connect/game-file.js';
import type { GameFlags } from '../connect/game-flags.js';
import type { ServerGame } from '../connect/game-on-server.js';

/** The turns that a bot had in a game, up to and including that of the moment `at`. */
export async function readTurns(name: string, flags: GameFlags) {
  const found = await findGame(name, flags);
  const { at = found.at, side = found.side } = flags;
  try {
    const turns = 'file' in found ? turnsInFile(found, side, at) : await turnsOnServer(found, at);
    if (turns.length === 0) throw new OperatorError(`no bot had a turn as ${side} in this game`);
    return { turns, game: found.game, side };
  } finally {
    if ('stop' in found) await found.stop?.();
  }
}

async function turnsOnServer({ api, path, id, side }: ServerGame, to: number): Promise<PastTurn[]> {
  const params = { path: { id }, query: { side, to } };
  return (await bodyOf(api.GET(`/v1/${path}/{id}/debug/turns`, { params }))).items;
}

/** Any save file will do, though only an arena's knows of the answers that were refused. */
function turnsInFile(save: GameFile, side: string, to: number): PastTurn[] {
  const { game, bytes, arena = {} } = save;
  const { gameId, runId, msLeft } = arena;
  const played = loadMatch(game, bytes);
  const turns: PastTurn[] = [];
  for (const turn of pastTurns({
    match: Match.begin(game, planMatch(game, played.start)),
    journal: played.entries,
    at: played.at,
    side,
    parts: readParts(arena, [side], played.at),
    ids: { id: isString(gameId) ? gameId : '', tournamentId: isString(runId) ? runId : undefined },
    nameOf: (seat) => readBot(arena, seat)?.name,
    msLeft: typeof msLeft === 'number' ? msLeft : mostMsLeft(DEFAULTS),
  })) {
    if (turn.at > to) break;
    turns.push(turn);
  }
  return turns;
}
