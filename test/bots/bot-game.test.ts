import { parseBots } from '../../src/cli/arena/named-bots.js';
import { parseLink } from '../../src/cli/bot/link.js';
import { BotGame } from '../../src/bots/bot-game.js';
import { JobLimit } from '../../src/bots/job-limit.js';
import { verdict } from '../../src/cli/runner/standings-text.js';

const env = { PATH: process.env.PATH };
const TURN = { at: 0, msLeft: 30_000, game: {}, reports: [] };

async function decide(command, turn = TURN) {
  const game = new BotGame({ command, env });
  return game.decide(turn, []).finally(() => game.stop());
}

it('reads an answer among debug output, with a byte-order mark, CRLF and foreign fields', async () => {
  const lines = String.raw`hello\n[1]\n{oops\n\357\273\277{"move":"up","gameId":"other"}\r\n`;
  expect(await decide(`read _; printf '${lines}'`)).toEqual({ action: { move: 'up' } });
});

it('sends the rules with the first line only, and the refusals of the last answer', async () => {
  const lines = [];
  const command = `while read -r line; do echo "in $line"; echo '{"orders":[]}'; done`;
  const game = new BotGame(
    { command, env, onOutput: (line) => lines.push(line.slice(3)) },
    { a: 1 },
  );
  await game.decide(TURN, []);
  await game.decide({ ...TURN, at: 10 }, [{ code: 'planet-busy' }]);
  await game.stop();
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { game: {}, reports: [], refusals: [], msLeft: 29_500, rules: { a: 1 } },
    { game: {}, reports: [], refusals: [{ code: 'planet-busy' }], msLeft: 29_500 },
  ]);
});

it.each([
  ['no-such-program', /code 127\.\n.*not found/],
  ['kill -s SEGV $$', /killed by SIGSEGV/],
  ['sleep 600 & exit 4', /code 4/],
  ['yes 0123456789012345678901234567890123456789', /more than 1 MiB/],
  ['cat /dev/zero', /more than 1 MiB/],
  ['seq 5000 >&2; exit 1', /^The bot exited with code 1\.\n\d{4}\n.*\n5000$/s],
])('resigns for `%s`, with a note that fits', async (command, reason) => {
  const { action } = await decide(command);
  expect(action).toEqual({ resign: true, note: expect.stringMatching(reason) });
  expect(action.note.length).toBeLessThanOrEqual(2000);
});

it('names bots by their label or their command, each differently', () => {
  expect(parseBots('maze', ['né=./a --x=1', './a --x=1', './a --x=1'])).toEqual([
    { name: 'né', command: './a --x=1' },
    { name: './a --x=1', command: './a --x=1' },
    { name: './a --x=1 (2)', command: './a --x=1' },
  ]);
});

it("reads a link behind a proxy's path, and refuses any other address", () => {
  expect(parseLink('https://a.example/games/#/tournaments/t-1?inviteCode=smi_x')).toEqual({
    url: 'https://a.example/games',
    id: 't-1',
    inviteCode: 'smi_x',
  });
  expect(() => parseLink('https://a.example/#/galaxies/g')).toThrow('must look like');
});

it.each([
  [0.01, 'new is really ahead of old: +10.0% in score, with a 95% interval of +1.0% to +20.0%'],
  [0, 'new is not clearly ahead of old'],
  [null, 'cannot tell new and old apart'],
])('judges a lead whose interval begins at %s', (low, text) => {
  const items = ['new', 'old'].map((name) => ({ entryId: name, name }));
  const comparisons = [{ entryId: 'new', otherEntryId: 'old', difference: 0.1, low, high: 0.2 }];
  expect(verdict({ game: 'galaxy' }, { items, comparisons })).toContain(text);
});

it('plays more games at once while a bot is quick, and fewer once it is slow', () => {
  const jobs = JobLimit.adaptive(2, 5);
  const after = (turns, ms) => {
    for (let turn = 0; turn < turns; turn++) jobs.noteTurn(ms);
    return jobs.value;
  };
  expect([after(10, 1), after(1000, 1), after(1, 200), after(1000, 200)]).toEqual([3, 16, 15, 2]);
});
