import { basename } from 'node:path';
import { ApiError, bodyOf, createClient } from '../../client/index.js';
import type { GameKind } from '../../client/stream.js';
import { Refusal } from '../../engine/refusal.js';
import { readSaveText } from '../../engine/save/read-save-text.js';
import { replaySave } from '../../engine/save/replay-save.js';
import { saveMatch } from '../../engine/save/save-writer.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { GameFile } from '../connect/game-file.js';
import { type ScratchServer, startScratchServer } from '../connect/scratch-server.js';
import type { ShownGame } from './web-address.js';

/** A temporary server with one player, who imports the files that are to be watched. */
export class Viewer {
  private constructor(
    readonly server: ScratchServer,
    private readonly token: string,
  ) {}

  static async start(): Promise<Viewer> {
    const server = await startScratchServer();
    const call = createClient({ url: server.url }).POST('/v1/players', { body: { name: 'You' } });
    return new Viewer(server, (await bodyOf(call)).token);
  }

  async import(save: GameFile, side = save.side): Promise<ShownGame> {
    const { token, server } = this;
    const path = save.game.collection as GameKind;
    try {
      const bytes = side === save.side ? save.bytes : savedFrom(side, save);
      const api = createClient({ url: server.url, token, retrySeconds: 0 });
      // The typed body is only a stand-in, since the file goes as it is.
      const request = { body: {} as never, bodySerializer: () => bytes };
      const { id } = await bodyOf<{ id: string }>(api.POST(`/v1/${path}/import`, request));
      // All games of a run have its name. If the file's is refused as a name, that one will do.
      const body = { name: basename(save.file).replace(/\.json(\.gz)?$/, '') };
      if (save.arena) await api.PATCH(`/v1/${path}/{id}`, { params: { path: { id } }, body });
      return { url: server.url, path, id, token };
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof Refusal)) throw error;
      throw new OperatorError(`${save.file}: ${error.message}`);
    }
  }
}

/** An importer takes the seat that the file was saved from, and the file's hash covers that. */
function savedFrom(side: string, { game, bytes, arena }: GameFile): string {
  const match = readSaveText(bytes, (text) => replaySave(game, text));
  match.start.side = side;
  return saveMatch(match, arena);
}
