import { resolve } from '../support/contract.js';
import { generate } from './generate.js';
import { mangle, mangleBytes, TEXTS, toText } from './mangle.js';

const TYPES = ['text/plain; charset=utf-16', 'multipart/form-data', 'multipart/x; boundary=a', ';'];
const FORGED_KEYS = ['', '0', '-1', '9999999999', '999999999.99', '1.99', 'classic', "'", '\0'];

/** A request for an operation, about one game. It is valid by the document unless `isMangled`. */
export function compose(random, operation, memory, game, isMangled) {
  const knownValue = memory.valuesFor(game);
  const parts = { path: {}, query: {}, header: {} };
  for (const { name, in: place, required, schema } of (operation.parameters ?? []).map(resolve)) {
    if (required || random.chance(20))
      parts[place][name] = generate(random, schema, knownValue, name);
  }
  if ('id' in parts.path) {
    parts.path.id = operation.path.includes('boards') ? memory.any('boardId') : game.id;
  }

  const schema = operation.requestBody?.content['application/json'].schema;
  let body = schema && generateBody(random, operation, schema, memory, knownValue);
  const target = isMangled && random.pick(['body', 'body', 'body', 'bytes', ...Object.keys(parts)]);
  if (target === 'body') body = mangle(random, body ?? {});
  if (target in parts) mangleParameters(random, operation, parts[target], target);

  let payload = body === undefined || operation.method === 'GET' ? '' : toText(withoutTimers(body));
  if (target === 'bytes' && payload) payload = mangleBytes(random, payload);
  const headers = Object.entries({ 'Content-Type': 'application/json', ...parts.header });
  return {
    method: operation.method,
    url: urlOf(operation.path, parts.path, withoutTimers(parts.query)),
    headers: Object.fromEntries(
      headers.map(([name, value]) => [name, String(value).replace(/[^ -~]/g, 'é')]),
    ),
    payload,
  };
}

function generateBody(random, { path }, schema, memory, knownValue) {
  // Few random settings fit together, so most tournaments are asked for with none.
  if (path === '/v1/tournaments' && random.chance(50)) return { game: 'galaxy' };
  if (path.endsWith('/import')) return memory.any('save') ?? {};
  const body = generate(random, schema, knownValue);
  // A seed of the server's choosing would make the run unrepeatable.
  const needsSeed = 'seed' in (resolve(schema).properties ?? {}) && !body.stage;
  return needsSeed ? { seed: random.below(100), ...body } : body;
}

function mangleParameters(random, { parameters = [] }, given, place) {
  const own = parameters.map(resolve).filter((parameter) => parameter.in === place);
  const others = {
    path: [],
    query: ['__proto__', 'limit[]', 'at', 'watchKey'],
    header: ['Accept', 'Authorization', 'Content-Type', 'If-Match', 'Range'],
  };
  const name = random.pick([...own.map((parameter) => parameter.name), ...others[place]]);
  let value = random.pick(name === 'Content-Type' ? TYPES : TEXTS);
  if (name === 'cursor' && random.chance(80)) {
    const list = random.pick([
      'reports',
      'turns',
      'boards',
      'fleets',
      'maze',
      'galaxy',
      'tournaments',
      'tournament-games',
    ]);
    value = Buffer.from(`${list}:${random.pick(FORGED_KEYS)}`).toString('base64url');
  }
  if (place === 'query' && random.chance(15)) value = { repeated: [value, '1'] };
  if (name) Object.defineProperty(given, name, { value, enumerable: true });
}

function urlOf(template, path, query) {
  // A lone % stays as it is, to make a malformed escape.
  const escaped = (value) =>
    value === '%' ? '%' : encodeURIComponent(String(value).toWellFormed());
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    (value.repeated ?? [value]).map((each) => `${name}=${escaped(each)}`),
  );
  const url = template.replace(/{(\w+)}/g, (_, name) => escaped(path[name]));
  return pairs.length > 0 ? `${url}?${pairs.join('&')}` : url;
}

/** Slows clocks and shortens waits, so that only the current request can change a game. */
function withoutTimers(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutTimers);
  const replace = ([name, field]) => {
    // A mangled object may have no `toString`, and then cannot be compared with a number.
    if (typeof field === 'object') return [name, withoutTimers(field)];
    if (name === 'waitSeconds' && field > 0 && field <= 30) return [name, 0.001];
    const isPeriod = name !== 'waitSeconds' && /seconds/i.test(name);
    if (isPeriod && typeof field === 'number' && field > 0 && field < 80_000) return [name, 80_000];
    return [name, field];
  };
  return Object.fromEntries(Object.entries(value).map(replace));
}
