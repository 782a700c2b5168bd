export const MIB = 2 ** 20;

/** Every limit must hold within this much memory. */
export const MEMORY_CAP = { NODE_OPTIONS: '--max-old-space-size=256' };

export const LOCKSTEP = { seed: 1, clock: { mode: 'lockstep' } };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** How many of the responses had each status, such as `{ 201: 3, 409: 1 }`. */
export function tally(responses) {
  const counts = {};
  for (const { status } of responses) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export async function expectProblem(request, status, code, detail) {
  const { body } = await request;
  expect(body).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
}

/** Sends `text` as it is, padded with spaces to `size` bytes. */
export const postText = (player, url, text, size = 0) =>
  player
    .post(url)
    .type('application/octet-stream')
    .send(Buffer.from(text.padEnd(size)));
