import { createMaze, MazeState } from '../../../src/engine/index.js';
import { Random } from '../../../src/engine/random.js';

const VIEW = {
  ...createMaze({ startScreen: 2 }).view(),
  rows: ['#######', ' *  &#*', '#&#&###'],
  player: { x: 3, y: 1 },
  ghosts: [{ x: 0, y: 1 }],
  turnOrder: ['ghost1', 'player'],
  score: 0,
  lives: 3,
};

const play = (state, ...moves) => moves.reduce((now, move) => now.successors(move)[0][1], state);

it('has among its successors each turn that a real game plays', () => {
  const met = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const maze = createMaze({
      seed,
      size: 9,
      startScreen: 2 + (seed % 4),
      ghostStrategy: 'random',
    });
    const random = new Random(seed);
    let state = MazeState.fromView(maze.view());
    while (!state.isOver && maze.view().moveCount < 200) {
      let states = [state];
      for (const turn of maze.play(random.pick(state.legalMoves()))) {
        states = states.filter(({ toMove }) => toMove === turn.actor);
        states = states.flatMap((each) => each.successors(turn.move).map(([, after]) => after));
        for (const fact of [turn.outcome, ...turn.effects]) met.add(fact);
      }
      if (maze.view().status !== 'playing' || maze.view().screen !== 2 + (seed % 4)) break;
      state = MazeState.fromView(maze.view());
      expect(states.map(({ key }) => key)).toContain(state.key);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(['blocked', 'caught', 'cookie', 'portal']));
});

it('gives a successor for each exit of a portal, and does not change', () => {
  const state = MazeState.fromView(VIEW);
  const { key } = state;
  expect(state.successors('right').map(([chance, after]) => [chance, after.player])).toEqual([
    [0.5, { x: 1, y: 2 }],
    [0.5, { x: 3, y: 2 }],
  ]);
  expect(state.key).toBe(key);
});

it('lets a ghost walk into a wall, which costs its turn', () => {
  const state = MazeState.fromView(VIEW, { toMove: ['ghost1'] });
  expect(state.legalMoves()).toEqual(['up', 'down', 'left', 'right']);
  expect(play(state, 'up').key).toBe(MazeState.fromView(VIEW).key);
});

it('measures distance with wrapping, and through no portal', () => {
  const state = MazeState.fromView(VIEW);
  const to = (x, y) => state.distance(state.player, { x, y });
  expect([to(6, 1), to(4, 1), to(5, 0)]).toEqual([4, 1, Infinity]);
});

it('ends with its screen', () => {
  const state = play(MazeState.fromView({ ...VIEW, rows: ['#####', '  *  ', '#####'] }), 'left');
  expect([state.isOver, state.score, state.legalMoves()]).toEqual([true, 220, []]);
  expect(() => state.successors('left')).toThrow(expect.objectContaining({ code: 'game-over' }));
});

it.each([
  [() => MazeState.fromView(null), 'expected a JSON object'],
  [() => MazeState.fromView({ game: VIEW }), 'status is missing'],
  [() => MazeState.fromView(VIEW, { toMove: 'ghost2' }), 'toMove must be one of ghost1, player'],
  [() => play(MazeState.fromView(VIEW), 'up'), 'must be one of down, left, right, pass'],
  [() => play(MazeState.fromView(VIEW), 'pass', 'pass'), 'must be one of up, down, left, right'],
  [() => MazeState.fromView(VIEW).distance([0, 1], VIEW.player), 'a must be an {x, y}'],
  [() => MazeState.fromView(VIEW).distance(VIEW.player, { x: 7, y: 0 }), 'this 7 x 3 board'],
])('explains bad input (%#)', (act, message) => {
  expect(act).toThrow(message);
});
