import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'safe-stable-stringify';
import { useUser } from '../cli/runner/user.js';
import { useServer } from '../support/server.js';

const server = useServer();
const user = useUser();
const BOT = fileURLToPath(new URL('recording-bot.js', import.meta.url));

const IDS_AND_KEYS = ['id', 'tournamentId', 'watchKey', 'entryId', 'otherEntryId', 'gameId'];
const TIMES = ['createdAt', 'updatedAt', 'time', 'forfeitAt', 'msLeft', 'msLeftAt', 'meanTurnMs'];
/** The ids of planets and fleets are short, and must be the same. */
const isBlanked = (key, value) =>
  TIMES.includes(key) || (IDS_AND_KEYS.includes(key) && !/^[a-z]+\d+$/.test(value));

/** Keeps the fields and their order, so that only the values of ids, keys and times may differ. */
const blanked = (json, others = []) =>
  JSON.stringify(JSON.parse(json), (key, value) =>
    isBlanked(key, value) || others.includes(key) ? typeof value : value,
  );

async function play(folder, names, args, others) {
  mkdirSync(join(user.folder, folder));
  const bots = names.map((name) => `${name}='${process.execPath}' '${BOT}' ${folder}`);
  const { output, errors } = await user.run(
    'arena',
    args[0],
    ...bots,
    ...args.slice(1),
    '--secret=s',
    '--json',
  );
  expect(errors).not.toContain('forfeited');
  const games = readdirSync(join(user.folder, folder)).map((file) =>
    user
      .read(join(folder, file))
      .trimEnd()
      .split('\n')
      .map((line) => blanked(line, others)),
  );
  const { games: listed, ...standings } = JSON.parse(output);
  // The last lines, with the finished games, are no turns.
  const turns = games.map((lines) => lines.slice(0, -1));
  for (const { gameId, players } of listed.slice(0, 2)) {
    const { side } = players.findLast(({ builtIn }) => !builtIn);
    const flags = folder === 'server' ? ['--server', server.url] : [];
    const { output } = await user.run('rerun', gameId, '--side', side, '--print', ...flags);
    const lines = output.trimEnd().split('\n');
    expect(turns).toContainEqual(lines.map((line) => blanked(line, others)));
  }
  const results = listed.map(({ file, watchKey, ...game }) =>
    blanked(stringify(game), ['slowestTurn']),
  );
  return {
    standings: blanked(JSON.stringify(standings)),
    results: results.sort(),
    games: games.sort(),
  };
}

it.each(
  [
    [['Ada'], 'maze --seeds 2 --max-moves 60', 6],
    [['Ada'], 'maze --seeds 1 --max-moves 150 --board-id classic --start-screen 4', 3],
    [['Ada'], 'galaxy --seeds 1 --max-cycles 250 --against hard --visibility fog', 2],
    [['Ada'], 'galaxy --seeds 1 --max-cycles 100 --against easy --visibility open', 2],
    // On a server, these two fields show whether the rival has already ended its turn.
    [['Ada', 'Bo\u2028b'], 'galaxy --seeds 1 --max-cycles 250', 4, ['version', 'readyUntil']],
  ].map(([names, flags, count, others = []]) => [names, flags, count, others]),
)(
  'gives %j the same lines and results in `%s` as a server does, and `rerun` has those lines',
  async (names, flags, count, others) => {
    const args = flags.split(' ');
    const inMemory = await play('memory', names, args, others);
    const onServer = await play('server', names, [...args, '--server', server.url], others);
    expect(inMemory.games).toHaveLength(count);
    expect(inMemory.games.join()).toMatch(/"refusals":\[\{/);
    expect(inMemory.games.join()).toMatch(/"reports":\[\{/);
    for (const game of inMemory.games) expect(game.at(-1)).toMatch(/"endReason":"/);
    const [lines, linesOnServer] = [inMemory.games.flat(), onServer.games.flat()];
    for (const [index, line] of lines.entries()) expect(line).toBe(linesOnServer[index]);
    expect(inMemory).toEqual(onServer);
  },
  120_000,
);
