import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { MIB } from '../../src/engine/bytes.js';

type Files = Record<string, string | Buffer>;

const read = (name: string): Promise<string> =>
  readFile(new URL(`bots/${name}`, import.meta.url), 'utf8');
const [python, java, cpp] = await Promise.all([read('bot.py'), read('Bot.java'), read('bot.cpp')]);

function zip(files: Files): Promise<Buffer> {
  const file = new ZipFile();
  for (const [path, content] of Object.entries(files)) file.addBuffer(Buffer.from(content), path);
  file.end();
  return buffer(file.outputStream);
}

/** The library writes no such path, so another of the same length is replaced. */
const escaping = (await zip({ 'up/bot.py': python })).toString('latin1').replaceAll('up/', '../');

/** These play the same moves, so they must get the same points. */
const WORKING: Files[] = [
  { 'bot.py': python },
  { 'Bot.java': java },
  { 'bot.cpp': cpp },
  { 'work.zip': await zip({ 'work/main.py': python, '__MACOSX/work/._main.py': '' }) },
  { 'Bot-1.java': java },
  { 'work.zip': await zip({ 'src/main.cpp': cpp, 'README.txt': 'My bot' }) },
];

const FAULTY: Files[] = [
  { 'bot.py': python.replace('def choose', 'def choose choose') },
  { 'bot.py': `import os\nos.fork()\nos.listdir('/submission/../bot1')\n${python}` },
  { 'Bot.java': java.replace('return "pass";', '') },
  { 'big.zip': await zip({ 'bot.py': python, 'zeros.bin': Buffer.alloc(100 * MIB) }) },
  { 'bot.py': `memory = bytearray(4 << 30)\n${python}` },
  { 'bot.cpp': `#include "/etc/shadow"\n${cpp}` },
  { 'out.zip': Buffer.from(escaping, 'latin1') },
  {
    'bot.py': `import subprocess\nfor _ in range(300): subprocess.Popen(['sleep', '60'])\n${python}`,
  },
  { 'first.py': python, 'second.py': python },
  { 'bot.py': "while True: print('spam' * 1000)" },
  { 'bot.cpp': cpp.replace('<< endl', '').replace('ios::', 'cin.tie(nullptr); ios::') },
  { 'report.pdf': '%PDF-1.4' },
];

/**
 * Writes `submissions` and `export.csv` as Canvas does. Every tenth student's work is broken or hostile.
 * @returns how many of them there are
 */
export async function writeClass(folder: string, students: number): Promise<number> {
  const rows = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Pac-Man (501)',
    '    Points Possible,,,,,10.00',
  ];
  await mkdir(join(folder, 'submissions'));
  for (let number = 1; number <= students; number++) {
    const id = 10_000 + number;
    const kinds = number % 10 === 0 ? FAULTY : WORKING;
    const files = kinds[((kinds === FAULTY ? number / 10 : number) - 1) % kinds.length]!;
    const prefix = `student${number}_${number % 7 === 0 ? 'LATE_' : ''}${id}_${id + 50_000}`;
    for (const [name, content] of Object.entries(files)) {
      await writeFile(join(folder, 'submissions', `${prefix}_${name}`), content);
    }
    rows.push(`"Student, No ${number}",${id},S${id},s${id}@uni.example,Section 1,`);
  }
  await writeFile(join(folder, 'export.csv'), `${rows.join('\r\n')}\r\n`);
  return Math.floor(students / 10);
}
