// Plays random turns in the engine's MazeState, and prints each as a line of JSON.
// clients/python/tests/test_maze_state.py plays the same turns in Python, and compares.
import { createMaze, MazeState } from '../../../dist/src/engine/index.js';
import { Random } from '../../../dist/src/engine/random.js';

const TURNS = Number(process.argv[2]);
const TURNS_PER_GAME = 150;
/** Each board draws its cells from one of these. Many walls make pockets, and few make tunnels. */
const MIXES = ['     **#&', '   *###&', '      *####', ' *&&#', '      *#', ' *########&'];

const random = new Random(1);

function randomBoard() {
  const [width, height, mix] = [random.between(3, 9), random.between(3, 8), random.pick(MIXES)];
  const row = () => Array.from({ length: width }, () => random.pick([...mix])).join('');
  const rows = Array.from({ length: height }, row);
  return rows.join('').includes('*') ? { screens: Array(5).fill({ rows }) } : randomBoard();
}

function randomView() {
  const board = random.chance(95) ? { board: randomBoard() } : random.pick([{}, { size: 9 }]);
  const settings = { seed: random.below(1e9), startScreen: random.between(1, 5) };
  const view = createMaze({ ...board, ...settings, ghostStrategy: 'random' }).view();
  return view.status === 'playing' ? view : randomView();
}

const pair = ({ x, y }) => [x, y];

function factsOf(state) {
  const { toMove, score, lives, isOver, player, ghosts, cookies } = state;
  const cells = [pair(player), ghosts.map(pair), cookies.map(pair)];
  return [toMove, score, lives, isOver, ...cells, state.legalMoves(), String(state)];
}

for (let played = 0; played < TURNS;) {
  const view = randomView();
  const toMove = random.pick(view.turnOrder);
  let state = MazeState.fromView(view, { toMove });
  const lines = [{ view, toMove, facts: factsOf(state) }];
  while (!state.isOver && lines.length <= TURNS_PER_GAME && played++ < TURNS) {
    const move = random.pick(state.legalMoves());
    const successors = state.successors(move);
    const outcomes = successors.map(([probability, after]) => [probability, factsOf(after)]);
    const chosen = random.below(successors.length);
    state = successors[chosen][1];
    const anywhere = { x: random.below(view.rows[0].length), y: random.below(view.rows.length) };
    const ends = random.shuffled([anywhere, random.pick([state.player, ...state.ghosts])]);
    // JSON writes Infinity as null.
    lines.push({ move, outcomes, chosen, ends: ends.map(pair), distance: state.distance(...ends) });
  }
  console.log(lines.map((line) => JSON.stringify(line)).join('\n'));
}
