import { SETTINGS } from '../../../src/server/config/settings.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { useUser } from './user.js';

const server = useServer();
const user = useUser();

const BOT = 'env >seen; while read -r _; do echo \'{"move":"pass"}\'; done';
const NEEDED = {
  HOME: '/home/ada',
  JAVA_HOME: '/opt/java',
  VIRTUAL_ENV: '/home/ada/venv',
  MODEL_API_KEY: "the author's own",
  STARMAZE_COMMAND: 'node main.js',
};

async function variablesSeenBy(...args) {
  const withheld = {
    ...Object.fromEntries(Object.values(SETTINGS).map((it) => [it.variable, it.fallback])),
    REGISTRATION_KEY: 'secret',
    STARMAZE_URL: server.url,
    STARMAZE_TOKEN: (await register(server)).token,
    PGPASSWORD: 'secret',
    PGSSLKEY: 'secret',
    NPM_TOKEN: 'secret',
    NODE_AUTH_TOKEN: 'secret',
    npm_config__authToken: 'secret',
  };
  user.env = { ...withheld, ...NEEDED };
  user.write('.env', 'MAIL_PASSWORD=secret');
  expect(await user.run(...args)).toMatchObject({ code: 0 });

  const lines = user.read('seen').trim().split('\n');
  const seen = Object.fromEntries(lines.map((line) => line.split('=')));
  const leaked = [...Object.keys(withheld), 'MAIL_PASSWORD'].filter((name) => name in seen);
  return { seen, leaked };
}

const EXPECTED = { seen: { ...NEEDED, PATH: process.env.PATH }, leaked: [] };

it("gives a bot in the arena its author's variables, and none of ours", async () => {
  const flags = ['--seeds', '1', '--against', 'pack', '--max-moves', '1'];
  expect(await variablesSeenBy('arena', 'maze', BOT, ...flags)).toMatchObject(EXPECTED);
});

it("does the same for a bot in somebody's tournament", async () => {
  const teacher = await register(server);
  const { id, entries } = await teacher.create('/v1/tournaments', {
    game: 'maze',
    seeds: 1,
    opponents: ['pack'],
    roster: ['Ada'],
    maxMoves: 1,
  });
  await teacher.ok('POST', `/v1/tournaments/${id}/start`);
  const link = `${server.url}/#/tournaments/${id}?inviteCode=${entries[0].inviteCode}`;
  expect(await variablesSeenBy('bot', link, '--', BOT)).toMatchObject(EXPECTED);
});
