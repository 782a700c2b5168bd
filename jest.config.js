import { availableParallelism } from 'node:os';

const onPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/** Tests are compiled without type checks, with the decorator options of `tsconfig.json`. */
const compilerOptions = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

export default {
  // `npm run test:postgres` sets the variable. Without it, no test needs a database server.
  // The tests that need Chromium, or bubblewrap and compilers, have scripts of their own too.
  ...(onPostgres
    ? { roots: ['<rootDir>/test/e2e', '<rootDir>/test/postgres'] }
    : {
        roots: ['<rootDir>/test'],
        testPathIgnorePatterns: [
          '<rootDir>/test/postgres/',
          '<rootDir>/test/browser/',
          '<rootDir>/test/sandbox/',
        ],
      }),
  testEnvironment: '<rootDir>/test/support/environment.js',
  testMatch: ['**/*.test.ts'],
  testTimeout: onPostgres ? 180_000 : 60_000,
  // Many tests wait for a clock, so one worker more than there are cores keeps them all busy.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  // A worker's memory grows with each file that it runs, so it is replaced before it gets large.
  workerIdleMemoryLimit: '400MB',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', compilerOptions] },
};
