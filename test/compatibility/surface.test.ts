import { register } from '../support/client.js';
import { document } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { ApiComparer } from './api-comparer.js';
import { commandLine } from './command-line.js';
import { publicNames } from './public-names.js';
import { Release } from './release.js';

const server = useServer();
let current;
beforeAll(async () => (current = await commandLine()));

/** The changelog has an upgrade step for these. Only the save of a game with a ghosts' bot is affected. */
const ANNOUNCED = ['MazeSave', 'MazeMoveEntry', 'MazeResignEntry', 'MazeEndEntry'].map(
  (schema) => `${schema}.side may have a value outside its closed list`,
);

describe.each(Release.all())('since release $version', (release) => {
  it('openapi.yaml has changed in no way that would break a client', () => {
    const breaks = [...new ApiComparer(release.openapi, document).breaks()];
    expect(breaks.filter((text) => !ANNOUNCED.includes(text))).toEqual([]);
  });

  it('no setting, command or flag has gone', () => {
    const released = release.json('command-line.json');
    expect(released).toEqual(
      expect.arrayContaining([
        'PORT=…',
        'starmaze -V',
        'starmaze backup …',
        'starmaze serve --port …',
      ]),
    );
    expect(released.filter((usage) => !current.includes(usage))).toEqual([]);
  });
});

// Release 1.0 has no such file. It had no entry points or tools, and its metrics are among 1.1's.
it.each(Release.all().slice(1))(
  'has lost no export, MCP tool or metric since release $version',
  async (release) => {
    const released = release.json('public-names.json');
    const names = await publicNames(await register(server));
    expect(released).toEqual(
      expect.arrayContaining([
        'export starmaze/server startServer',
        'tool look gameId',
        'metric starmaze_open_streams gauge',
      ]),
    );
    expect(released.filter((name) => !names.includes(name))).toEqual([]);
  },
);

it('sees into the real document, as deep as the data of a report', () => {
  const changed = structuredClone(document);
  delete changed.components.schemas.BattleEnded.properties.rounds;
  changed.components.schemas.AidOrder.required.push('untilPercent');
  expect([...new ApiComparer(document, changed).breaks()].sort()).toEqual([
    'AidOrder.untilPercent is now required',
    'BattleEnded.rounds is gone',
  ]);
});
