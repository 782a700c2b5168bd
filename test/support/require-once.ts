import { runInThisContext } from 'node:vm';

/** Jest gives each test file its own `process` and `node:module`. This is Node's. */
const { createRequire } = runInThisContext('process.getBuiltinModule("node:module")');

/**
 * Node's own `require`, relative to this folder. Jest would load a module anew for each test file,
 * while this loads it once for each worker.
 */
export const requireOnce = createRequire(import.meta.url);
