import { gzipSync } from 'node:zlib';
import { MIB } from '../../../src/engine/bytes.js';
import { gameNamed } from '../../../src/engine/games.js';
import { createGalaxy, createMaze, loadGalaxy, loadMaze } from '../../../src/engine/index.js';
import { MAX_SAVE_BYTES } from '../../../src/engine/save/decode-gzip.js';
import { loadMatch } from '../../../src/engine/save/replay-save.js';
import { saveMatch } from '../../../src/engine/save/save-writer.js';

const maze = createMaze({ seed: 1 });
maze.play('pass');
const galaxy = createGalaxy({ seed: 1 });
galaxy.advance(5);

const save = maze.save();
const packed = gzipSync(save);
const withArena = (arena) => JSON.stringify({ arena, ...JSON.parse(save) });
const refusalWith = (code, cause) =>
  expect.objectContaining({ code, message: expect.stringContaining(cause) });

function withByteChanged(bytes, index) {
  const changed = Buffer.from(bytes);
  changed[index] ^= 0xff;
  return changed;
}

describe("a save's arena field", () => {
  const ODD_TEXT = '\0\x1b[1m"journal":[{,\\\n\u0303 é e\u0301 \ud800 \ufeff\u2028🚀';
  const logs = Array.from({ length: 8200 }, (_, at) => ({
    at,
    side: 'red',
    log: ODD_TEXT.repeat(2),
  }));

  it.each([
    ['maze', maze, loadMaze],
    ['galaxy', galaxy, loadGalaxy],
  ])('is dropped from a %s, gzipped or not', (kind, game, load) => {
    const file = saveMatch(loadMatch(gameNamed(kind), game.save()), { gameId: 'a', logs });
    expect(load(file).save()).toBe(game.save());
    expect(load(gzipSync(file)).save()).toBe(game.save());
  });

  it('is not held to the limits on input', () => {
    const arena = { constructor: 1, logs: [...logs, ...logs] };
    expect(loadMaze(withArena(arena)).save()).toBe(save);
  });

  it('may have all that two bots can draw, but not any number of values', () => {
    const debug = { marks: Array(2000).fill({ x: 1, y: 1 }) };
    const arena = { debug: Array(80).fill({ side: 'player', at: 0, debug }) };
    expect(loadMaze(withArena(arena)).save()).toBe(save);
    const flood = withArena({ debug: [] }).replace('[]', `[${'{},'.repeat(3 * MIB)}{}]`);
    expect(() => loadMaze(flood)).toThrow(refusalWith('invalid-save', 'values in one place'));
  });

  it('does not lift the limit on the values of the fields after it', () => {
    const file = JSON.stringify({ arena: {}, ...JSON.parse(save), more: Array(200_001).fill(0) });
    expect(() => loadMaze(file)).toThrow(refusalWith('invalid-save', 'over 200000 values'));
  });

  it.each([[[]], ['text'], [1]])('may not be %j', (arena) => {
    const refusal = refusalWith('invalid-save', 'arena must be an object');
    expect(() => loadMaze(withArena(arena))).toThrow(refusal);
  });
});

describe('a gzipped save', () => {
  it('may have several members', () => {
    const file = Buffer.concat([gzipSync(save.slice(0, 100)), gzipSync(save.slice(100))]);
    expect(loadMaze(file).save()).toBe(save);
  });

  it('is refused as truncated wherever it is cut', () => {
    const refusal = refusalWith('invalid-save', 'gzip file that is truncated');
    for (let length = 2; length < packed.length; length++) {
      expect(() => loadMaze(packed.subarray(0, length))).toThrow(refusal);
    }
  });

  it.each([
    ['damaged data', withByteChanged(packed, 30), 'gzip file that is damaged'],
    ['a wrong checksum', withByteChanged(packed, packed.length - 8), 'gzip file that is damaged'],
    ['a second layer of gzip', gzipSync(packed), 'gzipped twice'],
    ['no content', gzipSync(''), 'empty'],
  ])('is refused with %s', (_, file, cause) => {
    expect(() => loadMaze(file)).toThrow(refusalWith('invalid-save', cause));
  });

  it('may unpack to the limit, and is refused before the rest is read once it passes that', () => {
    const full = gzipSync(save.padEnd(MAX_SAVE_BYTES));
    expect(loadMaze(full).save()).toBe(save);

    const refusal = refusalWith('too-large', 'unpacks to more than 32 MiB');
    expect(() => loadMaze(Buffer.concat([full, gzipSync(' ')]))).toThrow(refusal);
    const damagedAtItsEnd = Buffer.concat([full, gzipSync(' '.repeat(MIB)), Buffer.from('junk')]);
    expect(() => loadMaze(damagedAtItsEnd)).toThrow(refusal);
  });
});
