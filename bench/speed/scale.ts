import type { MazeGame } from './support/api.js';
import { Connection, register } from './support/connection.js';
import { longFeed, longWar, saveGames } from './support/fill.js';
import { median, metric, millisecondsOf, times } from './support/measure.js';
import { newSqliteUrl, startStarmaze, using } from './support/processes.js';
import { figure, heading, round } from './support/report.js';

const PLAYERS = 90;
const SAMPLES = 300;
const PAGE = 50;

/** Fills a database through the API. One player has a tenth of the games, the feed and the war. */
async function fill(games: number) {
  const databaseUrl = newSqliteUrl();
  return using([startStarmaze(databaseUrl)], async ([url]) => {
    const owner = await register(url!);
    const feed = await longFeed(owner, games);
    const war = await longWar(owner, games / 5);
    await war.blue.post(`${war.path}/advance`, { cycles: 1000 });
    const maze = await owner.post<MazeGame>('/v1/maze-games');
    for (let made = 0; made < PAGE; made++) {
      const { id } = await owner.post<MazeGame>('/v1/maze-games', { name: `Needle ${made}` });
      await owner.post(`/v1/maze-games/${id}/resign`);
    }
    const others = await Promise.all(times(PLAYERS, () => register(url!)));
    await Promise.all([
      saveGames(owner, games / 10 - 3 - PAGE),
      ...others.map((other) => saveGames(other, games / 100)),
    ]);

    const requests: Record<string, [method: string, path: string, body?: string]> = {
      'a list of games': ['GET', '/v1/maze-games'],
      'a list of games, by last change': ['GET', '/v1/maze-games?sort=updatedAt'],
      'a list of games, by status and last change': [
        'GET',
        '/v1/maze-games?sort=updatedAt&status=lost',
      ],
      'a search that most games match': ['GET', '/v1/maze-games?q=classic&sort=updatedAt'],
      // Only the oldest games match, so every name is compared.
      'a search that one page of games match': ['GET', '/v1/maze-games?q=needle&sort=updatedAt'],
      'a page of the feed': ['GET', `${feed.path}/reports?after=${games - 100}`],
      'a page of the feed, by a rare type': ['GET', `${feed.path}/reports?type=shortage.began`],
      'a move': ['POST', `/v1/maze-games/${maze.id}/moves`, '{"move":"pass"}'],
      'a cycle': ['POST', `${war.path}/advance`],
      // As far past a snapshot in both, since that distance sets the cost.
      'a look at a late cycle': ['GET', `${war.path}?at=${games === 10_000 ? 1900 : 19_900}`],
    };
    const megabytes = (await metric([url!], 'process_resident_memory_bytes')) / 1e6;
    return { databaseUrl, token: owner.token, requests, megabytes };
  });
}

/** Takes the two measurements in turn, so that a change in the machine's speed affects both alike. */
async function compare(what: string, samples: number, measure: (size: 0 | 1) => Promise<number>) {
  const [small, large]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < samples; sample++) {
    small.push(await measure(0));
    large.push(await measure(1));
  }
  const label = `${what}: ${round(median(small))} ms, then ${round(median(large))} ms`;
  figure(label, median(large) / median(small), '×', { atMost: 1.5 });
}

export async function scale(): Promise<void> {
  heading('Ten times the data: 100,000 games, a feed of 100,000 reports, cycle 20,000');
  const sizes = [await fill(10_000), await fill(100_000)] as const;

  await compare('start-up', 5, async (size) => {
    const began = performance.now();
    return using([startStarmaze(sizes[size].databaseUrl)], () =>
      Promise.resolve(performance.now() - began),
    );
  });
  await using(
    sizes.map(({ databaseUrl }) => startStarmaze(databaseUrl)),
    async (urls) => {
      const owners = sizes.map(({ token }, size) => new Connection(urls[size]!, token));
      for (const what of Object.keys(sizes[0].requests)) {
        await compare(what, SAMPLES, (size) =>
          millisecondsOf(() => owners[size]!.send(...sizes[size].requests[what]!)),
        );
      }
    },
  );
  figure('resident memory after making 10,000 games', sizes[0].megabytes, 'MB');
  figure('resident memory after making 100,000, with the cache full', sizes[1].megabytes, 'MB');
}
