import { Limits } from '../../../src/server/config/limits.js';

// The end-to-end tests of these limits override them.
it('has the defaults that the manual promises', () => {
  expect(new Limits()).toMatchObject({
    perAddressPerMinute: 600,
    streamHeartbeatMs: 10_000,
    readerStallMs: 10_000,
  });
});
