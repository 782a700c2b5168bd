import { BotGame } from '../../src/bots/bot-game.js';

const TURN = { at: 0, msLeft: 30_000, game: '{}', progress: 0, reports: [], refusals: [] };
const UP = { move: 'up' };

/** A game with a bot that is a line of shell. What the author would be told is collected. */
function gameWith(command, { rules, turnTimeoutSeconds = 30, bankSeconds = 30 } = {}) {
  const [output, warnings, decisions] = [[], [], []];
  const bot = {
    command,
    env: { PATH: process.env.PATH },
    onOutput: (line) => output.push(line),
    onWarning: (text) => warnings.push(text),
  };
  const game = new BotGame(bot, { game: 'maze', turnTimeoutSeconds, bankSeconds }, 'g', rules);
  async function play(...turns) {
    for (const [at, turn] of turns.entries()) {
      decisions.push(await game.decide({ ...TURN, at, turn: turn.at ?? at, ...turn }));
    }
    await game.stop();
    return decisions.map(({ answer }) => answer);
  }
  return { game, play, output, warnings, decisions };
}

it('reads an answer among debug output, with a byte-order mark, CRLF and foreign fields', async () => {
  const lines = String.raw`hello\n[1]\n{oops\n{"level":"info"}\n\357\273\277{"move":"up","gameId":"other"}\r\n`;
  const { play, output } = gameWith(`read _; printf '${lines}'`);
  expect(await play({})).toEqual([UP]);
  expect(output).toEqual(['hello', '[1]', '{oops', '{"level":"info"}']);
});

it('sends the rules with the first line only, and the refusals of the last answer', async () => {
  const command = `while read -r line; do echo "in $line"; echo '{"move":"up"}'; done`;
  const { play, output } = gameWith(command, { rules: { a: 1 } });
  await play({}, { refusals: [{ code: 'blocked' }] });
  expect(output.map((line) => JSON.parse(line.slice(3)))).toEqual([
    { game: {}, reports: [], refusals: [], msLeft: 30_000, rules: { a: 1 } },
    { game: {}, reports: [], refusals: [{ code: 'blocked' }], msLeft: 30_000 },
  ]);
});

it('escapes the line separators that it sends, and ends a line only at a line feed', async () => {
  const answer = String.raw`{"note":"a\342\200\250b",\r"move":"up"}\n`;
  const { play, output } = gameWith(`read -r line; printf '%s\\n' "in $line"; printf '${answer}'`);
  expect(await play({ game: '{"name":"Bo\u2028b\u2029"}' })).toEqual([{ note: 'a\u2028b', ...UP }]);
  expect(output).toEqual([expect.stringContaining(String.raw`"name":"Bo\u2028b\u2029"`)]);
});

it.each([
  ['whole', String.raw`{"move":"up"}\n{"move":"down"}\n`],
  ['without its line end', String.raw`{"move":"up"}\n{"move":"down"}`],
])('plays no surplus answer that is printed %s, and tells the author', async (_, lines) => {
  const { play, warnings } = gameWith(`while read -r _; do printf '${lines}'; done`);
  expect(await play({}, {}, {})).toEqual([UP, UP, UP]);
  expect(warnings[0]).toContain('more answers than it was asked for');
});

it('keeps the log of a bot that does not exit when its input ends, and says so once', async () => {
  const { decisions, play, warnings } = gameWith(
    `while :; do read -r _; echo hm; echo '{"move":"up"}'; done`,
  );
  await play({}, {});
  expect(decisions[0].log).toBe('hm');
  expect(warnings).toEqual([expect.stringContaining('does not exit when its input ends')]);
});

it.each([
  ['true', 'nothing on standard output. If it is not just slow, flush'],
  [`printf '{"move":"up"}'`, 'no line end'],
  [`echo "{'move': 'up'}"`, 'JSON has double quotes'],
  [String.raw`printf '{\n  "move": "up"\n}\n'`, 'on one line'],
  ['echo up', 'An answer is a line of JSON: {"move": …} or {"moves": …}'],
  [`echo '{"mvoe":"up"}'`, 'An answer is a line of JSON'],
])("after one turn's time says why `%s` is no answer", async (print, cause) => {
  const { game, play, warnings, output } = gameWith(`${print}; sleep 600`, {
    turnTimeoutSeconds: 0.5,
  });
  const [{ note }] = await play({ msLeft: 800 });
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect(note).toContain(cause);
  for (const text of [note, ...warnings]) expect(text).toContain(output.join('\n'));
  expect(game.wasSilent).toBe(true);
});

it('does not warn of a bot that draws on its bank after it has answered', async () => {
  const command = `read _; echo '{"move":"up"}'; read _; sleep 600`;
  const { game, play, warnings } = gameWith(command, { turnTimeoutSeconds: 0.01 });
  await game.decide(TURN);
  warnings.length = 0;
  const [{ note }] = await play({ at: 1, msLeft: 100 });
  expect([note, warnings, game.wasSilent]).toEqual([
    'The bot gave no answer before its time ran out.',
    [],
    false,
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
  const [answer] = await gameWith(command).play({});
  expect(answer).toEqual({ resign: true, note: expect.stringMatching(reason) });
  expect(answer.note.length).toBeLessThanOrEqual(2000);
});

it('keeps standard error with the turn in which it was written, however quick the bot', async () => {
  const command = `n=0; while read -r _; do [ $((n % 7)) = 0 ] && printf 'a\\nturn %s' $n >&2; echo '{}'; n=$((n + 1)); done`;
  const { play, decisions } = gameWith(command);
  await play(...Array.from({ length: 700 }, () => ({})));
  expect(decisions.map(({ log }) => log)).toEqual(
    decisions.map((_, at) => (at % 7 === 0 ? `a\nturn ${at}` : undefined)),
  );
});

it("keeps the end of a turn's log that is too long", async () => {
  const { play, decisions } = gameWith(`read _; seq 20000 >&2; echo '{}'`);
  await play({});
  expect(decisions[0].log).toMatch(/^….*\n19999\n20000$/s);
  expect(decisions[0].log).toHaveLength(16 * 1024);
});

it('takes a drawing out of the answer, and drops a malformed one with one warning', async () => {
  const debugs = ['{"text":"hi"}', '{"marks":[{"x":1}]}', '{"marks":[{"y":2}]}'];
  const lines = debugs.map((debug) => `read _; echo '{"move":"up","debug":${debug}}'`);
  const { play, decisions, warnings } = gameWith(lines.join(';'));
  expect(await play({}, {}, {})).toEqual([UP, UP, UP]);
  expect(decisions.map(({ debug }) => debug)).toEqual([{ text: 'hi' }, undefined, undefined]);
  expect(warnings).toEqual([
    expect.stringContaining('debug.marks[] must have the numbers x and y'),
  ]);
});

it('takes a line that has only `debug` for debug output', async () => {
  const { play, output } = gameWith(`read _; echo '{"debug":"hm"}'; echo '{"move":"up"}'`);
  expect([await play({}), output]).toEqual([[UP], ['{"debug":"hm"}']]);
});

it('offers the usual time when there is no clock, so that a bot which uses it all still answers', async () => {
  const command = `read -r line; echo "in $line"; echo '{}'`;
  const { play, output } = gameWith(command, { turnTimeoutSeconds: 5, bankSeconds: 20 * 86_400 });
  await play({ msLeft: 1e9 });
  expect(output).toEqual([expect.stringContaining('"msLeft":35000')]);
});

it('keeps the only line that a quick bot logs with its own turn', async () => {
  const command = `i=0; while read -r _; do [ $((i += 1)) = 21 ] && echo odd >&2; echo '{"move":"up"}'; done`;
  for (let round = 0; round < 10; round++) {
    const { play, decisions } = gameWith(command);
    await play(...Array(23).fill({}));
    expect(decisions.findIndex(({ log }) => log === 'odd')).toBe(20);
  }
});
