const FEATURES =
  '^src/(boards|maze-games|galaxies|fleets|reports|players|tournaments|mcp|monitoring)/';
const HTTP = ['^src/server/http/', 'node_modules/(@types/)?express/'];
const PORTABLE = [
  '@exodus/bytes',
  '@noble/hashes',
  'class-transformer',
  'class-validator',
  'reflect-metadata',
  'safe-stable-stringify',
];

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Imports point one way: controllers → http → services → saves → database, and all → engine. */
export default {
  forbidden: [
    forbid(
      'no-cycles',
      "Only the engine's types may refer back, since a galaxy and its parts know each other.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid('no-type-cycles', '', { path: '^src/', pathNot: '^src/engine/' }, { circular: true }),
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
      'engine-is-pure',
      'The rules know no framework, clock or I/O.',
      { path: '^src/engine/' },
      { pathNot: '^src/engine/' },
    ),
    forbid(
      'library-is-portable',
      '`starmaze/engine` runs in a browser, so it loads no Nest, database or Node module.',
      { path: '^src/library/engine/index[.]ts$' },
      { pathNot: ['^src/', `node_modules/(${PORTABLE.join('|')})/`], reachable: true },
    ),
    forbid(
      'games-are-apart',
      'What the two games share lives in games and saves.',
      { path: '^src/(engine/maze|maze-games|boards)/' },
      { path: '^src/(engine/galaxy|galaxies|fleets)/' },
    ),
    forbid(
      'galaxies-stand-alone',
      'Fleets use galaxies, never the other way round.',
      { path: '^src/(engine/galaxy|galaxies)/' },
      { path: '^src/(engine/maze|maze-games|boards|fleets)/' },
    ),
    forbid(
      'shared-code-knows-no-game',
      'A game hands saves and reports a GameKind.',
      { path: '^src/(games|saves|reports|players|http|database|errors|runtime|config)/' },
      { path: '^src/(engine/(maze|galaxy)|boards|maze-games|galaxies|fleets)/' },
    ),
    forbid('games-is-below-features', '', { path: '^src/(games|saves)/' }, { path: FEATURES }),
    forbid(
      'saves-is-below-games',
      '',
      { path: '^src/server/saves/' },
      { path: '^src/(games|validation)/' },
    ),
    forbid(
      'http-knows-no-feature',
      'It only asks the players service whose token it has.',
      { path: '^src/server/http/' },
      { path: FEATURES, pathNot: '^src/players/players.service' },
    ),
    forbid(
      'database-knows-no-entity',
      'It is given a schema.',
      { path: '^src/(database|errors|runtime|config)/' },
      { path: [FEATURES, '^src/(games|saves|http|validation)/'] },
    ),
    forbid(
      'validation-knows-no-http',
      'Services and the save checker use DTOs too.',
      { path: '^src/engine/input/' },
      { path: [FEATURES, '^src/(games|saves)/', ...HTTP] },
    ),
    forbid(
      'drivers-are-confined',
      'What differs between SQLite and PostgreSQL stays in src/server/database.',
      { path: '^src/', pathNot: '^src/server/database/' },
      { path: ['node_modules/(sqlite3|pg)/', '^src/server/database/(sqlite|postgres)/'] },
    ),
    forbid(
      'clients-use-the-public-api',
      'They share only the generated types with the server.',
      { path: '^(web|examples)/' },
      { path: '^src/', pathNot: '^src/client/' },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
