import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import './optimise-less.js';

const BUILT_INS =
  'Array, Boolean, Int8Array, Int16Array, Int32Array, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array';

/**
 * Jest runs each file in a `vm` context, where reading a global such as `Math` is a slow call into
 * Node. Declaring the common ones as constants of the context avoids that call.
 */
export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
