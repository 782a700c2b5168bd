const FEATURES = '^src/(boards|maze-games|galaxies|fleets|reports|players|monitoring)/';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Imports point one way: features → saves → http → database → runtime, and features → engine. */
export default {
  forbidden: [
    forbid(
      'no-cycles',
      'Only types may refer back.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'engine-is-pure',
      'The rules know no framework, clock or I/O.',
      { path: '^src/engine/' },
      { pathNot: '^src/engine/' },
    ),
    forbid(
      'games-are-apart',
      'What the two games share lives in saves.',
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
      { path: '^src/(saves|reports|players|http|database|runtime|config)/' },
      { path: '^src/(engine/(maze|galaxy)|boards|maze-games|galaxies|fleets)/' },
    ),
    forbid('saves-is-below-features', '', { path: '^src/saves/' }, { path: FEATURES }),
    forbid('http-is-below-saves', '', { path: '^src/http/' }, { path: [FEATURES, '^src/saves/'] }),
    forbid(
      'database-knows-no-entity',
      'It is given a schema.',
      { path: '^src/(database|runtime|config)/' },
      { path: [FEATURES, '^src/(saves|http)/'] },
    ),
    forbid(
      'drivers-are-confined',
      'What differs between SQLite and PostgreSQL stays in src/database.',
      { path: '^src/', pathNot: '^src/database/' },
      { path: ['node_modules/(sqlite3|pg)/', '^src/database/(sqlite|postgres)/'] },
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
