import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { practise } from '../../src/bots/practice.js';
import { resolveSetup } from '../../src/contest/resolve-setup.js';
import { createMaze } from '../../src/engine/index.js';

const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Practises with a bot that always gives one answer, and returns the last line that it was sent. */
async function practiseWith(answer, request, boardScreens, rulesVersion = 2) {
  const file = join(folder, 'line.json');
  const command = `while read -r line; do printf %s "$line" > '${file}'; echo '${JSON.stringify(answer)}'; done`;
  const setup = resolveSetup(request, 0, boardScreens);
  const failure = await practise(
    { setup, rulesVersion },
    { command, env: { PATH: process.env.PATH } },
    new AbortController().signal,
  );
  return { failure, line: JSON.parse(readFileSync(file, 'utf8')) };
}

it('plays on the built-in board when the tournament names one, whatever its start screen', async () => {
  const request = { game: 'maze', settings: { boardId: 'mine', startScreen: 40 } };
  const { failure, line } = await practiseWith({ move: 'pass' }, request, 40);
  expect(failure).toBeUndefined();
  expect(line.game).toMatchObject({ id: 'practice', rows: createMaze().view().rows });
});

it.each([
  [1, 1, 100],
  [2, 2, 50],
  [99, 2, 50],
])(
  "gives the bot of a galaxy of version %i the rules of version %i, and the tournament's clock",
  async (wanted, rulesVersion, farAidPercent) => {
    const request = { game: 'galaxy', cyclesPerTurn: 7 };
    const { failure, line } = await practiseWith({ orders: [] }, request, undefined, wanted);
    expect(failure).toBeUndefined();
    expect(line).toMatchObject({
      rules: { rulesVersion, constants: { farAidPercent } },
      game: { rulesVersion, clock: { cyclesPerTurn: 7 } },
    });
  },
);

it("fails a bot that answers with another game's action", async () => {
  const { failure } = await practiseWith({ orders: [] }, { game: 'maze' });
  expect(failure).toContain('give exactly one of move, moves, resign');
});
