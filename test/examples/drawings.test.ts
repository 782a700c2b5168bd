import { draw as drawOrders } from '../../examples/bots/galaxy-drawing.js';
import { economy } from '../../examples/bots/galaxy-strategy.js';
import { draw as drawPlan } from '../../examples/bots/maze-drawing.js';
import { choosePlan } from '../../examples/bots/maze-strategy.js';
import { readDrawing } from '../../src/contest/debug/read-drawing.js';
import { RULES } from '../../src/engine/galaxy/index.js';
import { createGalaxy } from '../../src/engine/galaxy/library.js';

/** The drawing as the arena keeps it. */
const kept = (debug) => readDrawing(JSON.parse(JSON.stringify(debug))).drawing;

describe('the strong maze bot', () => {
  function drawingOf(rows, [x, y], legalMoves, ghosts = []) {
    const { text, marks, lines } = kept(
      drawPlan(choosePlan({ rows, player: { x, y }, legalMoves, ghosts }, 0)),
    );
    const name = (place) => `${place.x},${place.y}`;
    return [text, marks.map(name), lines.map(({ from, to }) => `${name(from)} ${name(to)}`)];
  }

  it('draws a line for each straight run, and none across the board', () => {
    const rows = ['#######', '  ##   ', '# ## ##', '#*## ##', '#######'];
    expect(drawingOf(rows, [4, 3], ['up', 'pass'])).toEqual([
      'to a safe cookie',
      ['1,3'],
      ['4,3 4,1', '4,1 6,1', '0,1 1,1', '1,1 1,3'],
    ]);
  });

  it('says when a ghost is in the way', () => {
    const rows = ['########', '#     *#', '########'];
    expect(drawingOf(rows, [1, 1], ['right', 'pass'], [{ x: 5, y: 1 }])).toEqual([
      'cornered, no cookie is safe',
      ['6,1'],
      ['1,1 6,1'],
    ]);
  });

  it('marks no cookie that it cannot reach', () => {
    const [, marks, lines] = drawingOf(['######', '#  #*#', '######'], [1, 1], ['right', 'pass']);
    expect([marks, lines]).toEqual([[], []]);
  });
});

describe('the strong galaxy bot', () => {
  const galaxy = createGalaxy({ seed: 1 }).view('red');
  const target = galaxy.factions.blue.capitalId;

  it('marks its aid and its target', () => {
    const orders = economy(galaxy, RULES);
    const aid = orders.find(({ type }) => type === 'aid');
    const { text, marks } = kept(drawOrders(galaxy, orders));
    expect(text).toBe('growing');
    expect(marks[0]).toMatchObject({ planetId: aid.planetId, text: `aid ${aid.materials}` });
    expect(marks.at(-1)).toMatchObject({ planetId: target, text: 'target' });
  });

  it('draws the routes of its own fleets, whether they are sent now or under way', () => {
    const home = galaxy.factions.red.capitalId;
    const journey = { from: { x: 7, y: 8 }, toPlanetId: home };
    const fleets = [
      { id: 'f1', faction: 'red', x: 1, y: 2, planetId: home, journey: null },
      { id: 'f2', faction: 'red', x: 3, y: 4, planetId: null, journey },
      { id: 'f3', faction: 'blue', x: 5, y: 6, planetId: null, journey },
    ];
    const orders = [{ type: 'dispatch', fleetId: 'f1', planetId: target }];
    expect(kept(drawOrders({ ...galaxy, fleets }, orders))).toMatchObject({
      text: 'striking',
      lines: [
        { from: { x: 1, y: 2 }, to: { planetId: target } },
        { from: journey.from, to: { planetId: home } },
      ],
    });
  });
});
