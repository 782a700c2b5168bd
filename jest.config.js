/** Tests are transpiled without type checks: `tsc` checks the source alone. */
export default {
  // `npm run test:postgres` sets the variable. Without it, no test needs a database server.
  // The tests that need Chromium have a script of their own too.
  ...(process.env.TEST_POSTGRES_URL
    ? { roots: ['<rootDir>/test/e2e', '<rootDir>/test/postgres'] }
    : {
        roots: ['<rootDir>/test'],
        testPathIgnorePatterns: ['<rootDir>/test/postgres/', '<rootDir>/test/browser/'],
      }),
  testMatch: ['**/*.test.ts'],
  testTimeout: process.env.TEST_POSTGRES_URL ? 180_000 : 60_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        diagnostics: false,
        tsconfig: {
          isolatedModules: true,
          esModuleInterop: true,
          module: 'esnext',
          target: 'es2023',
        },
      },
    ],
  },
};
