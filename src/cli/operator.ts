import { setTimeout } from 'node:timers/promises';
import { MoreThan } from 'typeorm';
import { OperatorError } from '../server/config/operator-error.js';
import type { Settings } from '../server/config/settings.js';
import { Database } from '../server/database/database.js';
import { DatabaseError } from '../server/database/errors.js';
import { PlayerRow } from '../server/players/player.entity.js';
import { PlayersService, TOKEN_CACHE_MS } from '../server/players/players.service.js';
import { escapeControls } from '../engine/escape-controls.js';
import { SCHEMA } from '../server/schema.js';

// These commands are for the server's operator. They all work while the server is running.

export function backUp(settings: Settings, file: string): Promise<void> {
  return withDatabase(settings, async (database) => {
    await database.backUp(file);
    console.log(`Backed up to ${escapeControls(file)}, and checked the copy.`);
  });
}

/** Prints a line for each player, with tabs between the fields. */
export function listPlayers(settings: Settings): Promise<void> {
  return withDatabase(settings, async (database) => {
    console.log('id\tregistered\tname');
    for (let last: string | undefined = ''; last !== undefined;) {
      const page = { where: { id: MoreThan(last) }, order: { id: 'ASC' as const }, take: 1000 };
      const players: PlayerRow[] = await database.read((manager) => manager.find(PlayerRow, page));
      for (const { id, createdAt, name } of players) {
        console.log(`${id}\t${new Date(createdAt).toISOString()}\t${escapeControls(name)}`);
      }
      last = players.at(-1)?.id;
    }
  });
}

export function newToken(settings: Settings, id: string): Promise<void> {
  return withDatabase(settings, async (database) => {
    const player = await database.read((manager) => manager.findOneBy(PlayerRow, { id }));
    if (!player) throw new OperatorError('no player has this id; "starmaze players" lists them');
    const { token } = await new PlayersService(database).replaceToken(player);
    // Wait until every running server has dropped the old token from its cache.
    await setTimeout(TOKEN_CACHE_MS);
    console.log(token);
  });
}

async function withDatabase(settings: Settings, use: (database: Database) => Promise<void>) {
  const database = await Database.open(settings.databaseUrl, SCHEMA, 'tool');
  try {
    await use(database);
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new OperatorError(`the database failed: ${error.message}`);
  } finally {
    await database.close();
  }
}
