import { readFileSync } from 'node:fs';
import { readSettings, SETTINGS } from '../../../src/server/config/settings.js';

it('has the defaults that the manual lists', () => {
  const manual = readFileSync(new URL('../../../docs/running.md', import.meta.url), 'utf8');
  for (const { variable, fallback } of Object.values(SETTINGS)) {
    const row = `| \`${variable}\` | ${fallback ? `\`${fallback}\`` : 'none'} |`;
    expect(manual.replace(/ +/g, ' ')).toContain(row);
  }
});

it('puts a flag before the environment, and takes an empty value for none', () => {
  const settings = readSettings({ port: '1' }, { PORT: '2', HOST: '::1', RATE_LIMIT: '' });
  expect(settings).toMatchObject({ port: 1, host: '::1', rateLimit: 1000 });
});

it.each([
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['HOST', 'http://example.org'],
  ['DATABASE_URL', 'sqlite::memory:'],
  ['RATE_LIMIT', '-1'],
  ['CORS_ORIGINS', 'example.org'],
  ['CORS_ORIGINS', 'https://example.org/app'],
  ['LOG_LEVEL', 'loud'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['MAX_GAMES', '0'],
  ['CACHE_MB', '1e3'],
])('refuses %s=%s by name', (variable, value) => {
  expect(() => readSettings({}, { [variable]: value })).toThrow(new RegExp(`^${variable} .*must`));
});

it.each(['50%off', '100%', '%ff', 'a/b', 'a?b', 'a#b'])(
  'says how to write the PostgreSQL password %s',
  (password) => {
    const read = (text) =>
      readSettings({}, { DATABASE_URL: `postgres://ada:${text}@localhost/games` });
    expect(() => read(password)).toThrow(/^DATABASE_URL .*write % as %25/);
    expect(read(encodeURIComponent(password)).databaseUrl.driver).toBe('postgres');
  },
);

it.each([
  'postgres:///games',
  'postgres://ada:a@b@/games?host=/run/postgresql',
  'postgresql://[::1]/games',
])('takes %s', (url) => expect(readSettings({}, { DATABASE_URL: url }).databaseUrl.url).toBe(url));

it('never repeats a database URL, which may hold a password', () => {
  const read = () => readSettings({}, { DATABASE_URL: 'mysql://ada:hunter2@localhost/games' });
  expect(read).toThrow(/^(?!.*hunter2)DATABASE_URL/);
});
