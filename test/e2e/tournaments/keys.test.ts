import { planFixture } from '../../../dist/src/contest/games.js';
import { seedsOf } from '../../../dist/src/contest/seeds.js';
import { gameNamed } from '../../../dist/src/engine/games.js';
import { createMaze, loadMaze, mazeFromView } from '../../../dist/src/engine/index.js';
import { Match } from '../../../dist/src/engine/match.js';
import { saveMatch } from '../../../dist/src/engine/save/save-writer.js';
import { runToEnd } from '../../../dist/src/engine/steps.js';
import { faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { gamesOf, idle, playAll, startTournament } from '../../support/tournaments.js';

const server = useServer();
const KEY = /^[0-9a-f]{64}$/;

const wander = ({ game: { legalMoves, moveCount } }) => ({
  move: legalMoves[Math.floor(moveCount ** 2 / 7) % legalMoves.length],
});

const MAZES = {
  path: '/v1/maze-games',
  request: {
    game: 'maze',
    opponents: ['random'],
    settings: { boardId: 'classic', startScreen: 5 },
    maxMoves: 60,
  },
  bot: wander,
  play: async (client, url, game) =>
    (await client.ok('POST', `${url}/moves`, wander({ game }))).game,
  at: (game) => game.moveCount,
};
const WARS = {
  path: '/v1/galaxies',
  request: { game: 'galaxy', opponents: ['hard'], settings: { maxCycles: 600 }, cyclesPerTurn: 50 },
  bot: idle,
  play: (client, url) =>
    client.ok('POST', `${url}/advance`, { cycles: 1 }).then(() => client.ok('GET', url)),
  at: (game) => game.cycle,
};

/** Plays a tournament of one seed to its end, and gives each entrant's first game as a save. */
async function playTournament({ path, request, bot }, more, ...names) {
  const body = { ...request, seeds: 1, bankSeconds: 1000, ...more };
  const [tournament, ...entrants] = await startTournament(await register(server), body, ...names);
  for (const entrant of entrants) await playAll(entrant, bot);
  const games = [];
  for (const client of entrants) {
    const [{ gameId }] = await gamesOf(client, tournament, `&entryId=${client.entryId}`);
    const url = `${path}/${gameId}`;
    games.push({ client, url, save: await client.ok('GET', `${url}/export`) });
  }
  return [tournament, ...games];
}

/** A tournament ends a maze with a command of its own, which other games lack. */
const commandsOf = ({ journal }) => journal.filter(({ type }) => type !== 'end');

describe.each([
  ['maze', MAZES],
  ['galaxy', WARS],
])('a %s of a tournament that has finished', (_, kind) => {
  const secret = 'the secret of this test';
  let tournament, client, url, save;
  beforeAll(async () => {
    [tournament, { client, url, save }] = await playTournament(kind, { secret }, 'Ada');
  });

  /** Plays a copy as the entrant did, and gives all its commands. The opponents' are among them. */
  async function playAgain(copy) {
    let game = copy;
    while (game.status === 'playing' && kind.at(game) < save.at) {
      game = await kind.play(client, copy.url, game);
    }
    return commandsOf(await client.ok('GET', `${copy.url}/export`));
  }

  it('shows its key, beside a seed that is a number, and has the key in its save file', async () => {
    const { seed, setup, rulesVersion } = await client.ok('GET', url);
    expect(setup.seedKey).toMatch(KEY);
    expect(seed).toBe(parseInt((setup.mapKey ?? setup.seedKey).slice(0, 8), 16));
    expect([rulesVersion, tournament.rulesVersion, save.setup]).toEqual([2, 2, setup]);
    expect(commandsOf(save).length).toBeGreaterThan(10);
  });

  it('plays the same in a fork, and in the fork of an import', async () => {
    const imported = await client.create(`${kind.path}/import`, save);
    for (const source of [url, imported.url]) {
      const fork = await client.create(`${source}/fork`, { at: 0 });
      expect(await playAgain(fork)).toEqual(commandsOf(save));
    }
  });

  it('plays the same when its setup is sent as a new game', async () => {
    expect(await playAgain(await client.create(kind.path, save.setup))).toEqual(commandsOf(save));
  });

  it('is the same in another tournament with its secret, and in a match in memory', async () => {
    const [, again] = await playTournament(kind, { secret }, 'Bob');
    expect(again.save).toEqual(save);

    const [opponent] = kind.request.opponents;
    const seeds = seedsOf(tournament, { opponent, round: 0 });
    const plan = runToEnd(planFixture(tournament, 0, { ...seeds, opponent }));
    const match = Match.begin(gameNamed(tournament.game), plan);
    runToEnd(match.playOn());
    while (!match.result) runToEnd(match.play(match.side, kind.bot({ game: match.view() })));
    expect(JSON.parse(saveMatch(match))).toEqual(save);
  });

  it("has a key of its own for each name on a roster, on the classmates' map", async () => {
    const [, ada, bob] = await playTournament(
      kind,
      { roster: ['Ada', 'Bob'], secretShown: true },
      'Ada',
      'Bob',
    );
    expect(ada.save.setup.seedKey).not.toBe(bob.save.setup.seedKey);
    const mapOf = ({ save: { world } }) => world.map ?? world.screens;
    expect(mapOf(ada)).toEqual(mapOf(bob));
  });

  it.each(['ab', 'AB'.repeat(32), `${'ab'.repeat(32)}\n`, 7])(
    'refuses the key %j',
    async (seedKey) => {
      expect(await faults(client.post(kind.path, { seedKey }))).toEqual(['/seedKey']);
    },
  );
});

it('gives a tournament a secret of 192 random bits', async () => {
  const { secret } = await (await register(server)).create('/v1/tournaments', { game: 'maze' });
  expect(Buffer.from(secret.replace('sms_', ''), 'base64url')).toHaveLength(24);
});

describe('a maze with a key in the library', () => {
  const seedKey = 'ab'.repeat(32);
  const maze = createMaze({ seedKey, ghostStrategy: 'random', startScreen: 5 });
  const playOn = (game) => Array.from({ length: 5 }, () => game.play('pass'));

  it('plays on the same from its save file', () => {
    expect(playOn(loadMaze(maze.save()))).toEqual(playOn(maze.clone()));
  });

  it('has other luck than the number that labels its key', () => {
    const { seedKey: _, ...setup } = maze.view().setup;
    expect(playOn(createMaze(setup))).not.toEqual(playOn(maze.clone()));
  });

  it('takes a guessed seed in place of the key that its view shows', () => {
    expect(mazeFromView(maze.view()).view().setup.seedKey).toBe(seedKey);
    const { setup } = mazeFromView(maze.view(), { seed: 3 }).view();
    expect([setup.seed, setup.seedKey]).toEqual([3, undefined]);
  });

  it('is refused as a save whose setup has another key than its world', async () => {
    const save = JSON.parse(maze.save());
    save.setup.seedKey = 'cd'.repeat(32);
    const request = (await register(server)).post('/v1/maze-games/import', save);
    expect((await refusal(request, 422, 'invalid-save')).errors[0].pointer).toBe('/setup/seedKey');
  });
});
