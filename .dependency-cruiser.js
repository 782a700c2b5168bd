// The layers of docs/architecture.md.

const FEATURES =
  '^src/server/(boards|maze-games|galaxies|fleets|reports|players|tournaments|mcp|monitoring)/';
const HTTP = ['^src/server/http/', 'node_modules/(@types/)?express/'];
const PORTABLE_PACKAGES = [
  '@exodus/bytes',
  '@noble/ciphers',
  '@noble/hashes',
  'class-transformer',
  'class-validator',
  'isutf8',
  'pako',
  'papaparse',
  'reflect-metadata',
  'safe-stable-stringify',
];
const PORTABLE = `node_modules/(${PORTABLE_PACKAGES.join('|')})/`;

const MAZE = [
  '^src/(engine/maze|server/(maze-games|boards)|cli/play)/',
  '^src/server/mcp/maze-tools',
  '^web/src/maze/',
];
const GALAXY = [
  '^src/(engine/galaxy|server/(galaxies|fleets))/',
  '^src/server/mcp/galaxy-tools',
  '^web/src/galaxy/',
];
/** The files that list the games, or the parts that each has written by hand. */
const LISTS_OF_GAMES = [
  '^src/engine/(games|index)[.]ts$',
  '^src/server/(app[.]module|game-apis|schema|mcp/(mcp[.]module|tools[.]service))[.]ts$',
  '^src/cli/sim/game-operations[.]ts$',
  '^src/main[.]ts$',
  '^web/src/app/games[.]ts$',
];

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Of the folders in `src`, a layer may import only itself and those that are named. */
const layer = (folder, ...below) =>
  forbid(
    `${folder}-keeps-to-its-layer`,
    '',
    { path: `^src/${folder}/` },
    { path: '^src/', pathNot: `^src/(${[folder, ...below].join('|')})/` },
  );

export default {
  forbidden: [
    layer('engine'),
    layer('client'),
    layer('contest', 'engine'),
    layer('gradebook', 'engine'),
    layer('server', 'gradebook', 'contest', 'engine'),
    layer('bots', 'client', 'contest', 'engine'),
    layer('arena', 'bots', 'contest', 'engine'),
    layer('grading', 'arena', 'bots', 'contest', 'engine'),
    forbid(
      'portable-layers-stay-portable',
      'They run in a browser, so they load no Nest, database or Node module.',
      { path: '^src/(engine|contest|gradebook)/' },
      { pathNot: ['^src/', PORTABLE] },
    ),
    forbid(
      'clients-use-the-public-api',
      'They share only the typed client with the server, and the code that reads files.',
      { path: '^(web|examples)/' },
      { path: '^src/', pathNot: ['^src/(client|gradebook)/', '^src/engine/.*decode-\\w+[.]ts$'] },
    ),

    forbid(
      'no-cycles',
      "Only the engine's types may refer back, since a galaxy and its parts know each other.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid('no-type-cycles', '', { path: '^src/', pathNot: '^src/engine/' }, { circular: true }),

    forbid(
      'shared-code-knows-no-game',
      'It asks a GameDefinition. Only a tournament also looks up the board that it names.',
      { path: '^(src|web)/', pathNot: [...MAZE, ...GALAXY, ...LISTS_OF_GAMES] },
      { path: [...MAZE, ...GALAXY], pathNot: '^src/server/boards/boards[.](service|module)' },
    ),
    forbid('maze-knows-no-galaxy', '', { path: MAZE }, { path: GALAXY }),
    forbid('galaxy-knows-no-maze', '', { path: GALAXY }, { path: MAZE }),
    forbid(
      'galaxies-stand-alone',
      'Fleets use galaxies, never the other way round.',
      { path: '^src/server/galaxies/' },
      { path: '^src/server/fleets/' },
    ),

    forbid(
      'services-know-no-http',
      'A service takes a RequestContext and plain data, so it can be called without a request.',
      { path: ['^src/server/saves/', '[.]service[.]ts$'] },
      { path: HTTP, reachable: true },
    ),
    forbid(
      'only-controllers-know-express',
      '',
      { path: '^src/', pathNot: ['^src/server/http/', '[.]controller[.]ts$', '-upload[.]ts$'] },
      { path: 'node_modules/(@types/)?express/' },
    ),
    forbid(
      'games-is-below-features',
      '',
      { path: '^src/server/(games|saves)/' },
      { path: FEATURES },
    ),
    forbid(
      'saves-is-below-games',
      '',
      { path: '^src/server/saves/' },
      { path: '^src/server/games/' },
    ),
    forbid(
      'http-knows-no-feature',
      'It only asks the players service whose token it has.',
      { path: '^src/server/http/' },
      { path: [FEATURES, '^src/server/games/'], pathNot: '^src/server/players/players.service' },
    ),
    forbid(
      'database-knows-no-entity',
      'It is given a schema.',
      { path: '^src/server/(database|errors|runtime|config)/' },
      { path: [FEATURES, '^src/server/(games|saves|http)/'] },
    ),
    forbid(
      'drivers-are-confined',
      'What differs between SQLite and PostgreSQL stays in src/server/database.',
      { path: '^src/', pathNot: '^src/server/database/' },
      { path: ['node_modules/(sqlite3|pg)/', '^src/server/database/(sqlite|postgres)/'] },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
