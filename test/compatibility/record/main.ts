// Plays both games through the built server, and writes what this release promises to later ones
// into test/fixtures/MAJOR.MINOR. The tests in test/compatibility hold every later release to it.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { commandLine, starmaze } from '../command-line.js';
import { publicNames } from '../public-names.js';
import { recordClasses } from './classes.js';
import { recordGalaxies } from './galaxies.js';
import { recordHiddenWars } from './hidden-wars.js';
import { recordMazes } from './mazes.js';
import { Recorder } from './recorder.js';
import { recordRuns } from './runs.js';
import { recordTournaments } from './tournaments.js';
import { FIXTURES } from '../release.js';
import { Client } from '../../support/client.js';
import { createSqliteDatabase } from '../../support/database.js';
import { TestServer } from '../../support/server.js';

const { force } = parseArgs({ options: { force: { type: 'boolean' } } }).values;
const release = /^\d+\.\d+/.exec(await starmaze('--version'))[0];
const target = join(FIXTURES, release);
if (existsSync(target) && !force) {
  console.error(`${target} exists. If ${release} is not released yet, replace it with --force.`);
  process.exit(1);
}

const server = new TestServer(createSqliteDatabase());
try {
  // The files go to a temporary folder first, so that a failure leaves the release's folder as it was.
  const recorder = new Recorder(await server.start(), join(server.database.folder, release));
  const [ada, bob] = [await recorder.register('ada'), await recorder.register('bob')];
  await recordMazes(recorder, ada);
  await recordGalaxies(recorder, ada, bob);
  await recordHiddenWars(recorder, ada, bob);
  await recordTournaments(recorder, ada, bob);
  await recordClasses(recorder, ada, bob);
  await recordRuns(recorder, ada);
  for (const url of ['/v1/players/me', '/v1/maze-games', '/v1/galaxies', '/v1/tournaments']) {
    for (const player of [ada, bob]) await recorder.read(player, url);
  }
  await recorder.finish();

  const openapi = await new Client(server).get('/openapi.yaml').buffer().expect(200);
  recorder.write('openapi.yaml', openapi.text);
  recorder.writeJson('command-line.json', await commandLine());
  recorder.writeJson('public-names.json', await publicNames(ada));
  const copy = join(recorder.folder, 'starmaze.db');
  await starmaze('backup', copy, '--database-url', server.database.url);

  rmSync(target, { recursive: true, force: true });
  cpSync(recorder.folder, target, { recursive: true });
  console.log(`Wrote ${target}`);
} finally {
  await server.dispose();
}
