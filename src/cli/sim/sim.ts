import { pipeline } from 'node:stream/promises';
import split from 'split2';
import { jsonLine } from '../../engine/json-line.js';
import { Simulator } from './simulator.js';

/** Responds to each line of standard input with one of standard output, until the input ends. */
export async function sim(): Promise<void> {
  const simulator = new Simulator();
  const respond = (line: string) =>
    line.trim() === '' ? undefined : jsonLine(simulator.respondToLine(line.trim()));
  // The reader has gone, as after `| head`.
  process.stdout.on('error', () => process.exit());
  await pipeline(process.stdin, split(respond), process.stdout);
}
