import { resolve } from '../support/contract.js';

const NAMES = [
  'Ada',
  '星の迷路',
  '<b>x</b>',
  "'; DROP TABLE games; --",
  '$& %s {0}',
  '🙂'.repeat(50),
];

/**
 * A value that fits a schema of the document.
 * @param knownValue returns a real id, key or cursor for a field's name, or `undefined`
 */
export function generate(random, node, knownValue, name = '') {
  const schema = resolve(node);
  const known = knownValue(name);
  if (known !== undefined) return known;

  const variants = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (variants) return generate(random, random.pick(variants), knownValue, name);
  const choices = schema.enum ?? schema['x-known-values'];
  if (choices) return random.pick(choices);

  switch (random.pick([schema.type].flat())) {
    case 'object':
      return generateObject(random, schema, knownValue);
    case 'array': {
      const { minItems = 0, maxItems = 3 } = schema;
      const length = Math.min(maxItems, minItems + random.below(3));
      return Array.from({ length }, () => generate(random, schema.items, knownValue, `${name}[]`));
    }
    case 'integer':
      return generateNumber(random, schema, 1);
    case 'number':
      return generateNumber(random, schema, 1 / random.between(1, 3));
    case 'boolean':
      return random.chance(50);
    case 'string':
      return random.pick(NAMES);
    default:
      return null;
  }
}

function generateObject(random, { properties = {}, required = [] }, knownValue) {
  const fields = Object.entries(properties).filter(
    ([name]) => required.includes(name) || random.chance(30),
  );
  return Object.fromEntries(
    fields.map(([name, schema]) => [name, generate(random, schema, knownValue, name)]),
  );
}

/** Mostly small, and now and then at an end of its range. */
function generateNumber(random, { minimum = 0, maximum = Number.MAX_SAFE_INTEGER }, unit) {
  if (random.chance(10)) return random.pick([minimum, maximum]);
  return Math.min(maximum, minimum + unit * random.below(random.pick([3, 10, 100])));
}
