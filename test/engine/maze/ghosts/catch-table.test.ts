import { benchmarkScreen } from '../../../../bench/opponents/ghosts/hunts.js';
import { PerfectPlayer } from '../../../../bench/opponents/ghosts/perfect-player.js';
import { ScreenGraph } from '../../../../bench/opponents/ghosts/screen-graph.js';
import { CatchTableCache } from '../../../../src/engine/maze/ghosts/catch-table-cache.js';
import { Terrain } from '../../../../src/engine/maze/terrain.js';
import { runToEnd } from '../../../../src/engine/steps.js';

const newCache = () => new CatchTableCache(Infinity);
const tableOf = (rows, cache = newCache()) => runToEnd(cache.tableFor(new Terrain(rows)));
const corridor = (length, ...ends) => {
  const row = `#${ends[0] ?? ' '}${' '.repeat(length - 2)}${ends[1] ?? ' '}#`;
  return ['#'.repeat(row.length), row, '#'.repeat(row.length)];
};

describe('a catch table', () => {
  it.each([
    ['a maze with tunnels', benchmarkScreen(0, 9)],
    ['an open room, where no ghost can stay', Array(6).fill(' '.repeat(6))],
    ['dead ends and a sealed pocket', ['#######', '#   # #', '# # ###', '#     #', '#######']],
  ])("agrees with the benchmark's solver in every position of %s", (_, rows) => {
    const graph = new ScreenGraph(rows);
    const [table, solver] = [tableOf(rows), new PerfectPlayer(graph)];
    const nodes = [...graph.cells.keys()];
    const positions = nodes.flatMap((p) => nodes.flatMap((a) => nodes.map((b) => [p, a, b])));
    const differs = (position) =>
      table.movesLeft(...position.map((node) => graph.cells[node])) !==
      (solver.movesLeft(position) ?? Infinity);
    expect(positions.filter(differs)).toEqual([]);
  });

  it('M17: knows that a player who stands on a portal can be caught there', () => {
    const table = tableOf(corridor(5, '&', '&'));
    expect(table.movesLeft(8, 11, 11)).toBe(3);
  });

  it('M15: knows no catch of a player who stands on a wall', () => {
    expect(tableOf(corridor(5)).movesLeft(7, 8, 9)).toBe(Infinity);
  });

  it('holds hunts of up to 120 moves', () => {
    const [table, first] = [tableOf(corridor(125)), 128];
    const fromEnd = (distance) => table.movesLeft(first, first + distance, first + distance);
    expect([120, 121].map(fromEnd)).toEqual([120, Infinity]);
  });
});

describe('the cache of catch tables', () => {
  const rows = benchmarkScreen(0, 9);
  const stepsToSolve = () => [...newCache().tableFor(new Terrain(rows))].length;

  it('shares a table between screens that differ only in cookies', () => {
    const cache = newCache();
    const eaten = rows.map((row) => row.replaceAll('*', ' '));
    expect(tableOf(eaten, cache)).toBe(tableOf(rows, cache));
  });

  it('lets two games that wait for one table share the work', () => {
    const cache = newCache();
    const games = [0, 1].map(() => cache.tableFor(new Terrain(rows)));
    let turns = 0;
    while (!games[turns % 2].next().done) turns++;
    expect(turns).toBeGreaterThan(100);
    expect(turns).toBeLessThanOrEqual(stepsToSolve() + 1);
    expect(games[(turns + 1) % 2].next().value).toBe(tableOf(rows, cache));
  });

  it('finishes a table whose game gave up and then changed its screen', () => {
    const cache = newCache();
    const withPortals = corridor(9, '&', '&');
    const terrain = new Terrain(withPortals);
    cache.tableFor(terrain).next();
    terrain.spendPortal(terrain.portals[0]);
    expect(tableOf(rows, cache)).toEqual(tableOf(rows));
    expect(tableOf(withPortals, cache)).toEqual(tableOf(withPortals));
  });

  it('stays within its size, by dropping the table that was used least recently', () => {
    const cache = new CatchTableCache(4000);
    const [kept, dropped] = [8, 9].map((length) => tableOf(corridor(length), cache));
    tableOf(corridor(8), cache);
    tableOf(corridor(10), cache);
    expect(cache.bytes).toBeLessThanOrEqual(4000);
    expect(tableOf(corridor(8), cache)).toBe(kept);
    const again = tableOf(corridor(9), cache);
    expect(again).not.toBe(dropped);
    expect(again).toEqual(dropped);
  });
});
