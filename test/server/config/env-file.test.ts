import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadEnvFile } from '../../../src/server/config/env-file.js';

const TEXT = 'REGISTRATION_KEY=sésame\r\nPORT=1\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

let path;
beforeEach(() => (path = join(mkdtempSync(join(tmpdir(), 'starmaze-test-')), '.env')));
afterEach(() => rmSync(join(path, '..'), { recursive: true }));

function load(content, environment = {}) {
  if (content) writeFileSync(path, content);
  loadEnvFile(path, environment);
  return environment;
}

it.each([
  ['in UTF-8', TEXT],
  ['with a byte-order mark', `\ufeff${TEXT}`],
  ['in UTF-16', utf16(`\ufeff${TEXT}`)],
  ['in big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['with CR alone between lines', TEXT.replaceAll('\n', '')],
  [
    'with a title, a line of spaces and a tab',
    'My server\nPORT = 1\n  \n\tREGISTRATION_KEY="sésame"',
  ],
])('reads a file %s', (_, content) => {
  expect(load(content)).toEqual({ REGISTRATION_KEY: 'sésame', PORT: '1' });
});

it.each(['', ' '])('replaces a variable that is %j, and keeps one that has a value', (blank) => {
  expect(load(TEXT, { REGISTRATION_KEY: blank, PORT: '2' })).toEqual({
    REGISTRATION_KEY: 'sésame',
    PORT: '2',
  });
});

it('passes over a missing file, and a folder', () => {
  expect(load()).toEqual({});
  mkdirSync(path);
  expect(load()).toEqual({});
});

it('refuses a file to which UTF-16 was appended', () => {
  expect(() => load(Buffer.concat([Buffer.from('PORT=1\n'), utf16(TEXT)]))).toThrow(/as UTF-8/);
});

it('refuses Windows-1252 in a value, but not in a comment', () => {
  expect(() => load(Buffer.from(TEXT, 'latin1'))).toThrow(/^REGISTRATION_KEY .* as UTF-8/);
  expect(load(Buffer.from('# Café\nPORT=1', 'latin1'))).toEqual({ PORT: '1' });
});

it.each([
  'REGISTRATION_KEY=ab#cd',
  'REGISTRATION_KEY=#ab',
  'DATABASE_URL=postgres://u:a#b@host/db',
])('refuses %s, which a comment would cut short', (line) => {
  expect(() => load(line)).toThrow(/^[A-Z_]+ in .* has a # .* in quotes/);
});

it('keeps a # in quotes, and drops comments', () => {
  expect(load('## Title\n#A=1#2\nB="ab#cd" # a#b\nC=3 #c')).toEqual({ B: 'ab#cd', C: '3' });
});

it('refuses a file that cannot be read', () => {
  symlinkSync(path, path);
  expect(() => load()).toThrow(/^cannot read .*\.env/);
});
