import { BroadcastChannel } from 'node:worker_threads';

/** A check of a save file that says that it has begun, and never ends. */
export default function verifyForEver() {
  new BroadcastChannel('endless-check').postMessage('begun');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}
