/** A script that prints a line and draws at each turn. Some of its moves are into walls. */
const TALKER = `#!/bin/sh
while :; do for move in left up right right down left pass; do
  read -r _ || exit
  echo "going $move" >&2
  echo "{\\"move\\":\\"$move\\",\\"debug\\":{\\"text\\":\\"$move\\"}}"
done; done
`;

const answering = (answer) => `while read -r _; do echo '${answer}'; done`;
const MAZES = ['--size=9', '--screens=2', '--start-screen=2', '--max-moves=20'];

/** The commands whose runs are recorded. They are given in a folder that has `FILES`. */
export const RUNS = {
  mazes: ['arena', 'maze', 'talker=sh class/1001/run', 'quitter=true', '--against=chase', ...MAZES],
  ghosts: [
    ...['arena', 'maze', 'talker=sh class/1001/run', ...MAZES],
    `--ghosts=sitter=${answering('{"ghosts":["up"]}')}`,
  ],
  wars: [
    ...['arena', 'galaxy', '--systems=2', '--max-cycles=20'],
    `idle=${answering('{"orders":[]}')}`,
    `miner=${answering('{"orders":[{"type":"build","planetId":"p1","item":"mine"}]}')}`,
  ],
  marks: ['grade', 'maze', 'class', '--no-sandbox', '--full=100', '--against=chase', ...MAZES],
};

export const FILES = { 'class/1001/run': TALKER, 'class/1002/notes.txt': 'There is no program.' };
