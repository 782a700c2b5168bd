import { OperatorError } from '../config/operator-error.js';
import { bodyOf, type Api, type MazeGame } from './api.js';
import type { PlayOptions } from './command.js';
import { safe } from './safe-text.js';
import { uploadBoard } from './upload-board.js';

export async function startGame(
  api: Api,
  boardFile: string | undefined,
  { board, legend, ghosts, seed, startScreen }: PlayOptions,
): Promise<MazeGame> {
  const uploaded = boardFile === undefined ? undefined : await uploadBoard(api, boardFile, legend);
  const body = { boardId: uploaded ?? board, ghostStrategy: ghosts, seed, startScreen };
  const answer = await api.POST('/v1/maze-games', { body });
  // The game has its own copy, and an upload for every game would use up the player's boards.
  if (uploaded) await api.DELETE('/v1/boards/{id}', { params: { path: { id: uploaded } } });
  return bodyOf(answer);
}

/** @param which an id, or `true` for the newest unfinished game */
export async function savedGame(api: Api, which: string | true): Promise<MazeGame> {
  const id = which === true ? await newestUnfinished(api) : which;
  return bodyOf(await api.GET('/v1/maze-games/{id}', { params: { path: { id } } }));
}

async function newestUnfinished(api: Api): Promise<string> {
  const answer = await api.GET('/v1/maze-games', {
    params: { query: { status: 'playing', limit: 1 } },
  });
  const [newest] = bodyOf(answer).items;
  if (!newest) throw new OperatorError('you have no unfinished game here');
  return newest.id;
}

/** One line each, newest first, with tabs between the fields. */
export async function listGames(api: Api): Promise<void> {
  console.log('id\tstatus\tscreen\tscore\tname');
  let cursor: string | undefined;
  do {
    const page = bodyOf(await api.GET('/v1/maze-games', { params: { query: { cursor } } }));
    for (const { id, status, screen, screenCount, score, name } of page.items) {
      console.log([id, status, `${screen}/${screenCount}`, `${score}`, name].map(safe).join('\t'));
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
