import { useUser } from '../runner/user.js';

const user = useUser();

/** It paces a corridor. The move `up` is into a wall. */
const bot = (moves) =>
  `for move in ${moves}; do read -r _ || exit; echo "{\\"move\\":\\"$move\\"}"; done`;
const MOVES = 'right up left right left';

async function play(command) {
  user.write('board.txt', '########\n#@    *#\n########\n');
  const flags = '--board board.txt --seeds 1 --against random --max-moves 4 --json';
  const { output, errors } = await user.run('arena', 'maze', `b=${command}`, ...flags.split(' '));
  expect(errors).toContain('Endings');
  return JSON.parse(output).games[0];
}

it('shows the first answer that differs, and says so if none does', async () => {
  const { file } = await play(bot(MOVES));
  const rerun = (moves, ...flags) => user.run('rerun', file, ...flags, '--', bot(moves));
  const [same, changed, early, crashed] = await Promise.all([
    rerun(MOVES.toUpperCase()),
    rerun('right up left pass pass'),
    rerun('right up left pass', '--at', '1'),
    rerun('right up'),
  ]);
  expect(same).toMatchObject({
    code: 0,
    output: 'Every answer up to move 3 is the same as in the game.\n',
  });
  expect(changed.output).toMatch(
    /^The first answer that differs is at move 2:\n.*game +\{"move":"right"\}\n.*now +\{"move":"pass"\}\n/,
  );
  expect(changed.output).toContain('Of the 5 answers up to move 3, 2 differ');
  expect(early.output).toContain('Every answer up to move 1 is the same');
  expect(crashed).toMatchObject({
    code: 1,
    errors: expect.stringContaining('at move 1, the bot exited'),
  });
});

it('feeds the line at which a bot crashed, and refuses a move past the end', async () => {
  const { gameId, players } = await play(bot('right left'));
  expect(players[0].keyAt).toBe(2);
  const [mended, printed, late, neither] = await Promise.all([
    user.run('rerun', gameId, '--at', '2', '--', bot('right left right')),
    user.run('rerun', gameId, '--at', '1', '--print'),
    user.run('rerun', gameId, '--at', '3', '--print'),
    user.run('rerun', gameId),
  ]);
  expect(mended.output).toMatch(/at move 2:\n.*none: it gave up or failed\n.*"right"/);
  const lines = printed.output.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).game.moveCount)).toEqual([0, 1]);
  expect(late).toMatchObject({ code: 1, errors: expect.stringContaining('from 0 to 2') });
  expect(neither).toMatchObject({ code: 1, errors: expect.stringContaining('or --print') });
});

it('drops a surplus answer as the game did, and escapes what the bot prints', async () => {
  const twice = String.raw`read -r _; printf '\033[2J\n{"move":"right"}\n{"move":"pass"}\n'`;
  const command = `${twice}; ${bot('left right left')}`;
  const { file } = await play(command);
  const { output, errors } = await user.run('rerun', file, '--', command);
  expect(output).toContain('Every answer up to move 3 is the same');
  expect(errors).toContain('a surplus answer is dropped: {"move":"pass"}');
  expect(errors).toContain(String.raw`move 0: \u001b[2J`);
  expect(errors).not.toContain('\u001b');
});

it('finds no difference in the turn in which the rival gave up', async () => {
  const idle = (turns) =>
    `for _ in $(seq ${turns}); do read -r _ || exit; echo '{"orders":[]}'; done`;
  const war = ['galaxy', `a=${idle(9)}`, `b=${idle(2)}`, '--seeds', '1', '--json'];
  for (const { file, players } of JSON.parse((await user.run('arena', ...war)).output).games) {
    const { side } = players.find(({ name }) => name === 'a');
    const { output } = await user.run('rerun', file, '--side', side, '--', idle(9));
    expect(output).toBe('Every answer up to cycle 20 is the same as in the game.\n');
  }
});

it('labels the log by move, and leaves Ctrl-C to the bot', async () => {
  const { file } = await play(bot(MOVES));
  const logging = String.raw`while read -r _; do printf 'thinking\033\n' >&2; kill -INT $PPID; echo '{"move":"pass"}'; done`;
  const { code, errors } = await user.run('rerun', file, '--at', '1', '--', logging);
  expect(code).toBe(0);
  expect(errors).toBe([0, 1, 1].map((at) => `move ${at}: thinking\\u001b\n`).join(''));
});

it('runs an example bot', async () => {
  const { file } = await play('example:strong');
  const { output } = await user.run('rerun', file, '--', 'example:strong');
  expect(output).toContain('is the same as in the game');
});
