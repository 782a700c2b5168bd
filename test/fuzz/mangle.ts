/** JSON that `JSON.stringify` cannot write. `toText` puts it in place of its marker. */
const RAW = ['1e999', '-0', '1e-400', '['.repeat(5000) + ']'.repeat(5000), '{"__proto__":{"a":1}}'];

const NUMBERS = [0, -1, 0.5, 1e-9, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, -(2 ** 63), 1e308];
const KEYS = ['__proto__', 'constructor', 'toString', 'length', 'toJSON', '', '\0', 'unknown'];

export const TEXTS = [
  ...KEYS,
  ...[' ', 'a\0b', '\ud800', '\u202e', '\r\nX: y', '../..', '%', "' OR 1=1 --", ':id', '?', '$1'],
  ...['x'.repeat(3000), 'null', 'NaN', '-1', '1.5', '1e3', '0x10', '9'.repeat(30), '2147483648'],
  '00000000-0000-0000-0000-000000000000',
];

const ODD_VALUES = [
  ...NUMBERS,
  ...TEXTS,
  ...[null, null, true, false, [], {}, [null], [[]], [{}], { length: 1e9 }],
  ...RAW.map((_, index) => `<raw ${index}>`),
];

export const toText = (value) =>
  JSON.stringify(value).replace(/"<raw (\d)>"/g, (_, index) => RAW[index]);

/** Every `[container, key]` in a value. */
function* places(container) {
  for (const [key, value] of Object.entries(container)) {
    yield [container, key];
    if (typeof value === 'object' && value !== null) yield* places(value);
  }
}

function edit(random, original, change) {
  const root = { value: structuredClone(original) };
  const all = [...places(root)];
  const [container, key] = random.pick(all);
  change(container, key, all);
  return root.value ?? null;
}

function remove(container, key) {
  if (Array.isArray(container)) container.splice(key, 1);
  else Reflect.deleteProperty(container, key);
}

/** A copy with one thing in it replaced by nonsense, removed, wrapped or added. */
export function mangle(random, original) {
  return edit(random, original, (container, key) => {
    const odd = structuredClone(random.pick(ODD_VALUES));
    const value = container[key];
    const kind = random.below(10);
    if (kind === 0) remove(container, key);
    else if (kind === 1) container[key] = [value, value];
    else if (kind === 2) container[key] = { ...value, [random.pick(KEYS)]: odd };
    else if (kind < 6 && typeof value === 'number') container[key] = random.pick(NUMBERS);
    else container[key] = odd;
  });
}

/** A copy with one small change, which is likely to pass validation. */
export function nudge(random, original) {
  return edit(random, original, (container, key, all) => {
    const value = container[key];
    if (Array.isArray(container) && random.chance(50)) {
      if (random.chance(50)) remove(container, key);
      else container.splice(key, 0, structuredClone(value));
    } else if (typeof value === 'number') {
      container[key] = random.pick([0, value + 1, value - 1, value * 2, 1000]);
    } else if (typeof value === 'string' && random.chance(30)) {
      const at = random.below(value.length);
      container[key] = value.slice(0, at) + random.pick('#*& @1') + value.slice(at + 1);
    } else {
      const [twin] = random.pick(all.filter(([, other]) => other === key));
      container[key] = structuredClone(twin[key]);
    }
  });
}

const SCRAPS = ['\n', '\r', '\t', '\0', '\ufeff', ' ', '#', '*', '&', '%', '@', '"', '\\', '{', ']']
  .concat(',', '\n\n', '\n3\n', '999999999', '-1', '3x', '#'.repeat(200))
  .map((text) => Buffer.from(text));

/** A copy with a few runs of bytes deleted, repeated, overwritten or inserted. */
export function mangleBytes(random, original) {
  let bytes = Buffer.from(original);
  for (let edits = random.between(1, 3); edits > 0; edits--) {
    const from = random.below(bytes.length + 1);
    const to = from + random.pick([0, 1, 1, 1, 1, 20, bytes.length]);
    const run = bytes.subarray(from, to);
    const middle = random.pick([
      [],
      [run, run],
      [Buffer.of(random.below(256))],
      [random.pick(SCRAPS)],
      [random.pick(SCRAPS)],
    ]);
    bytes = Buffer.concat([bytes.subarray(0, from), ...middle, bytes.subarray(to)]);
  }
  return bytes;
}
