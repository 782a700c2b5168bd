import { fileURLToPath } from 'node:url';
import { useUser } from '../cli/runner/user.js';
import { eventually } from '../support/eventually.js';
import { launchChromium } from './support/chromium.js';

const user = useUser();

/** It takes the shortest way to a cookie, through none of the cells in `avoid`. */
const botWith = (avoid, extra = '') => `
from starmaze import run_bot

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

def choose(turn):
    game = turn["game"]
    rows, start = game["rows"], (game["player"]["x"], game["player"]["y"])
    near_ghosts = {(g["x"] + dx, g["y"] + dy) for g in game["ghosts"] for dx, dy in [(0, 0), *STEPS.values()]}
    avoid = ${avoid}
    paths, seen = [([], [start])], {start}
    for moves, path in paths:
        x, y = path[-1]
        if moves and rows[y][x] == "*":
            break
        for move, (dx, dy) in STEPS.items():
            cell = ((x + dx) % len(rows[0]), (y + dy) % len(rows))
            if cell not in seen | avoid and rows[cell[1]][cell[0]] not in "#&":
                seen.add(cell)
                paths.append((moves + [move], path + [cell]))
    print("thinking at move", game["moveCount"])
    ${extra}
    marks = [{"x": x, "y": y, "text": f"goal {game['moveCount']}"}]
    lines = [{"from": a, "to": b} for a, b in zip(path, path[1:])]
    return {"move": (moves or ["pass"])[0], "debug": {"marks": marks, "lines": lines}}

run_bot(choose)
`;

it('leads from a bug’s summary to its replay, a breakpoint, and the move that a fix changes', async () => {
  user.program = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));
  user.env.PYTHONPATH = fileURLToPath(new URL('../../clients/python/src', import.meta.url));
  user.write('bot.py', botWith('set()'));
  const flags = ['--seeds=1', '--against=pack', '--secret=s'];
  const { output } = await user.run('arena', 'maze', 'python3 bot.py', ...flags);
  expect(output).toContain('Endings: 1 lost (out-of-lives)');
  const [, file, at] = /^ +starmaze replay (\S+) --at (\d+)$/m.exec(output);

  const replay = user.start('replay', file, '--at', at, '--no-open');
  const link = await eventually(() => /http:\S+/.exec(replay.output)[0]);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.goto(link);
    for (const move of [Number(at), at - 1, at - 2]) {
      await page.getByText(`thinking at move ${move}`, { exact: true }).waitFor();
      expect(await page.locator('.drawing text').allTextContents()).toEqual([`goal ${move}`]);
      expect(await page.locator('.drawing line').count()).toBeGreaterThan(0);
      await page.getByRole('button', { name: 'Step back' }).click();
    }
    await page.getByRole('button', { name: `Lost life at move ${at}` }).waitFor();
  } finally {
    await browser.close();
    replay.child.kill('SIGTERM');
    await replay.ended;
  }

  const rerun = () => user.start('rerun', file, '--at', at, '--', 'python3', 'bot.py');
  user.write('bot.py', botWith('set()', 'breakpoint()'));
  const stopped = rerun();
  await stopped.says('(Pdb) ');
  stopped.child.stdin.end('p "stopped at", game["moveCount"], game["lives"]\ncontinue\n');
  expect((await stopped.ended).errors).toContain(`('stopped at', ${at}, 1)`);
  expect(stopped.output).toContain(`Every answer up to move ${at} is the same`);

  user.write('bot.py', botWith('near_ghosts'));
  expect((await rerun().ended).output).toMatch(/^The first answer that differs is at move \d+:\n/);
});
