import { OperatorError } from '../../server/config/operator-error.js';
import { bodyOf, type Client } from '../../client/index.js';
import type { MazeGame } from './types.js';
import type { PlayOptions } from './play-options.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { withUploadedBoard } from '../connect/upload-board.js';

export function startGame(
  api: Client,
  boardFile: string | undefined,
  { board, legend, seed, startScreen }: PlayOptions,
  ghostStrategy?: string,
): Promise<MazeGame> {
  const create = (boardId?: string) => {
    const body = { boardId, ghostStrategy, seed, startScreen };
    return bodyOf(api.POST('/v1/maze-games', { body }));
  };
  return boardFile === undefined
    ? create(board)
    : withUploadedBoard(api, boardFile, legend, create);
}

export const needsGhostBot = ({ players }: MazeGame): boolean =>
  players.some(({ side, gaveUp }) => side === 'ghosts' && !gaveUp);

/** @param which an id, or `true` for the newest unfinished game */
export async function savedGame(api: Client, which: string | true): Promise<MazeGame> {
  const id = which === true ? await newestUnfinished(api) : which;
  return bodyOf(api.GET('/v1/maze-games/{id}', { params: { path: { id } } }));
}

async function newestUnfinished(api: Client): Promise<string> {
  const call = api.GET('/v1/maze-games', {
    params: { query: { status: 'playing', limit: 1 } },
  });
  const [newest] = (await bodyOf(call)).items;
  if (!newest) throw new OperatorError('you have no unfinished game here');
  return newest.id;
}

/** Prints a line for each game, newest first, with tabs between the fields. */
export async function listGames(api: Client): Promise<void> {
  console.log('id\tstatus\tscreen\tscore\tname');
  let cursor: string | undefined;
  do {
    const page = await bodyOf(api.GET('/v1/maze-games', { params: { query: { cursor } } }));
    for (const { id, status, screen, screenCount, score, name } of page.items) {
      console.log(
        [id, status, `${screen}/${screenCount}`, `${score}`, name].map(escapeControls).join('\t'),
      );
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
