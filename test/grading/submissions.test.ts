import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BadSubmission } from '../../src/grading/bad-submission.js';
import { readSubmission } from '../../src/grading/read-submission.js';
import { listSubmissions } from '../../src/grading/submissions.js';
import { tampered, writeTree, zip } from './folders.js';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'starmaze-class-'))));
afterEach(() => rmSync(folder, { recursive: true }));

/** The files of the folder's first student, as text. */
async function read(files = {}) {
  writeTree(folder, files);
  const [submission] = await listSubmissions(folder);
  const { contents } = await readSubmission(submission);
  return Object.fromEntries([...contents].map(([path, bytes]) => [path, String(bytes)]));
}

it('tells who handed in what, from the names that Canvas, Moodle and teachers give', async () => {
  writeTree(folder, {
    'lovelaceada_12345_67890_bot.py': '',
    'lovelaceada_LATE_12345_67891_my_helper_2.py': '',
    'o_neilbo_222_text.html': '',
    'Zoë O’Neil_1002_assignsubmission_file/bot.py': '',
    'Zoë O’Neil_1002_assignsubmission_onlinetext_/onlinetext.html': '',
    'Zoë O’Neil_1003_assignsubmission_file_bot.py': '',
    'cy@uni.example/bot.py': '',
    'di@uni.example.zip': '',
    'grace_hopper.py': '',
    's42.java': '',
    'red\u001b[31m.py': '',
    '.DS_Store': '',
    '__MACOSX/._s42.java': '',
  });
  const students = (await listSubmissions(folder)).map(
    ({ student: { submission, ...who } }) => who,
  );
  expect(students).toEqual([
    { name: 'cy@uni.example', email: 'cy@uni.example' },
    { name: 'di@uni.example', email: 'di@uni.example' },
    { name: 'grace_hopper', id: 'grace_hopper', fullName: 'grace hopper' },
    { name: 'lovelaceada (12345)', id: '12345' },
    { name: 'o_neilbo (222)', id: '222' },
    { name: 'red\\u001b[31m', id: 'red\u001b[31m' },
    { name: 's42', id: 's42' },
    { name: 'Zoë O’Neil (1002)', fullName: 'Zoë O’Neil' },
    { name: 'Zoë O’Neil (1003)', fullName: 'Zoë O’Neil' },
  ]);
});

it('gives Canvas files their own names back, and takes the latest upload of each', async () => {
  const files = { 'a_1_99_bot.py': 'old', 'a_1_100_bot-1.py': 'new', 'a_1_101_part-2.txt': 'data' };
  expect(await read(files)).toEqual({ 'bot.py': 'new', 'part.txt': 'data', 'part-2.txt': 'data' });
});

it('unpacks a zip within a zip, without clutter, and copies a link that stays inside', async () => {
  const inner = await zip({
    'é/bot.py': 'code',
    'é/same.txt': { link: 'bot.py' },
    '__MACOSX/é/._bot.py': '',
    'venv/bin/python': { link: '/usr/bin/python3' },
  });
  expect(await read({ 'a.zip': await zip({ 'b.zip': inner }) })).toEqual({
    'a.zip/b.zip/é/bot.py': 'code',
    'a.zip/b.zip/é/same.txt': 'code',
  });
});

it('leaves a zip that lies beside a program as it is', async () => {
  const files = { 'bot.py': '', 'model.zip': 'weights' };
  writeTree(join(folder, 'a'), files);
  expect(await read()).toEqual(files);
});

it('reads a file whose name is not in UTF-8, and does not wait on a pipe', async () => {
  writeTree(folder, { 'a/bot.py': '' });
  writeFileSync(Buffer.from(join(folder, 'a/Übung.txt'), 'latin1'), 'text');
  execFileSync('mkfifo', [join(folder, 'a/pipe')]);
  expect(await read()).toEqual({ 'bot.py': '', '\ufffdbung.txt': 'text' });
});

it('refuses students whose names are not in UTF-8, and so would read alike', async () => {
  for (const name of ['Müller.py', 'Möller.py'])
    writeFileSync(Buffer.from(join(folder, name), 'latin1'), '');
  await expect(listSubmissions(folder)).rejects.toThrow('is not in UTF-8. Rename it');
});

const zipped = async (files, from = '', to = '') => ({
  'a.zip': from ? tampered(await zip(files), from, to) : await zip(files),
});
const many = Object.fromEntries(
  Array.from({ length: 600 }, (_, n) => [`${n}/a/b/c/d/e/f/g/h`, '']),
);

it.each([
  ['climbs out', () => zipped({ 'up/x.py': '' }, 'up/', '../'), 'reaches outside'],
  ['climbs out as on Windows', () => zipped({ 'up/x.py': '' }, 'up/', '..\\'), 'reaches outside'],
  ['has an absolute path', () => zipped({ 'Qtmp/x.py': '' }, 'Qtmp', '/tmp'), 'reaches outside'],
  [
    'has a zipped link to the host',
    () => zipped({ x: { link: '/etc/passwd' } }),
    'reaches outside',
  ],
  [
    'links to a rival',
    () => ({ 'a/bot.py': { link: '../b/bot.py' }, 'b/bot.py': '' }),
    'reaches outside',
  ],
  ['is a link to a rival', () => ({ a: { link: 'b' }, 'b/bot.py': '' }), 'reaches outside'],
  ['is too large', () => zipped({ x: Buffer.alloc(65 * 2 ** 20) }), 'more than 64 MiB'],
  [
    'understates its size',
    () => zipped({ x: Buffer.alloc(0x51515) }, '\x15\x15\x05\0', '\x01\0\0\0'),
    'too many bytes',
  ],
  ['has too many folders', () => zipped(many), 'more than 5000 files'],
  ['has a very long path', () => zipped({ ['x/'.repeat(200) + 'x']: '' }), 'too long'],
  ['is no zip', () => ({ 'a.zip': 'text' }), 'a.zip cannot be unpacked'],
])('refuses a submission that %s', async (_, make, reason) => {
  const error = await read(await make()).catch((error) => error);
  expect(error).toBeInstanceOf(BadSubmission);
  expect(error.message).toContain(reason);
});
