import { practise } from '../../src/bots/practice.js';
import { resolveSetup } from '../../src/contest/resolve-setup.js';
import { createMaze } from '../../src/engine/index.js';

/** Practises with a bot that always gives one answer, and returns the lines that it was sent. */
async function practiseWith(answer, request, boardScreens) {
  const lines = [];
  const command = `while read -r line; do printf '%s\\n' "in $line"; echo '${JSON.stringify(answer)}'; done`;
  const bot = { command, onOutput: (line) => lines.push(JSON.parse(line.slice(3))) };
  const setup = resolveSetup(request, 0, boardScreens);
  return { failure: await practise(setup, bot, new AbortController().signal), lines };
}

it('plays on the built-in board when the tournament names one, whatever its start screen', async () => {
  const request = { game: 'maze', settings: { boardId: 'mine', startScreen: 40 } };
  const { failure, lines } = await practiseWith({ move: 'pass' }, request, 40);
  expect(failure).toBeUndefined();
  expect(lines).toMatchObject([{ game: { id: 'practice', rows: createMaze().view().rows } }]);
});

it("gives a galaxy's bot the rules and the tournament's clock", async () => {
  const { failure, lines } = await practiseWith(
    { orders: [] },
    { game: 'galaxy', cyclesPerTurn: 7 },
  );
  expect(failure).toBeUndefined();
  expect(lines).toMatchObject([
    { rules: { rulesVersion: 1 }, game: { clock: { cyclesPerTurn: 7 } } },
  ]);
});

it("fails a bot that answers with another game's action", async () => {
  const { failure } = await practiseWith({ orders: [] }, { game: 'maze' });
  expect(failure).toContain('give exactly one of move, moves, resign');
});
