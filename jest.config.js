/** Tests are transpiled without type checks: `tsc` checks the source alone. */
export default {
  // `npm run test:postgres` sets the variable. Without it, no test needs a database server.
  ...(process.env.TEST_POSTGRES_URL
    ? { roots: ['<rootDir>/test/e2e', '<rootDir>/test/postgres'] }
    : { roots: ['<rootDir>/test'], testPathIgnorePatterns: ['<rootDir>/test/postgres/'] }),
  testMatch: ['**/*.test.ts'],
  // They need Chromium, and have a script of their own.
  testPathIgnorePatterns: ['<rootDir>/test/browser/'],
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
