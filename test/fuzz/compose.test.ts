import { Random } from '../../src/engine/random.js';
import { operations } from '../support/contract.js';
import { compose } from './compose.js';
import { Memory } from './memory.js';

// With no server, this reaches rare mutations that otherwise only a long run would.
it('composes mangled requests without failing itself', () => {
  const random = new Random(1, 'compose');
  const memory = new Memory(random);
  const withBodies = operations.filter(({ requestBody }) => requestBody);
  expect(() => {
    for (let round = 0; round < 20_000; round++) {
      compose(random, random.pick(withBodies), memory, { id: 'game' }, true);
    }
  }).not.toThrow();
});
