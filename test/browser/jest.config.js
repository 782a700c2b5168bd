import base from '../../jest.config.js';

/** Every wait is for a condition, so a long limit costs nothing unless the machine is slow. */
export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: [],
  testTimeout: 400_000,
  maxWorkers: 1,
};
