import { jsonBytes } from '../../../src/contest/debug/debug-parts.js';
import { DebugRecord } from '../../../src/contest/debug/debug-record.js';

it('keeps the latest MiB of a long log, which pushes out no drawing', () => {
  const record = new DebugRecord();
  record.add({ at: 0, debug: { text: 'first' } });
  for (let at = 0; at < 3000; at++) record.add({ at, log: 'é'.repeat(500) });

  const [drawing, ...logs] = record.parts;
  expect(drawing).toEqual({ at: 0, debug: { text: 'first' } });
  expect(logs).toHaveLength(Math.floor(2 ** 20 / jsonBytes(logs[0])));
  expect([logs[0].at, logs.at(-1).at]).toEqual([3000 - logs.length, 2999]);
});
