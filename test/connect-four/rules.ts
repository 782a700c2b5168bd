import { Refusal } from '../../src/engine/refusal.js';

export const SIDES = ['yellow', 'red'];
const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const other = (side) => SIDES.find((each) => each !== side);
export const sideToMove = ({ discs }) => SIDES[discs % 2];
export const openColumns = ({ columns, rows }) =>
  [...columns.keys()].filter((x) => columns[x].length < rows);

/** Whether a disc of `side` in column `x` would make four in a row. */
function wins({ columns }, side, x) {
  const y = columns[x].length;
  const run = (dx, dy, n = 1) =>
    columns[x + n * dx]?.[y + n * dy] === side ? run(dx, dy, n + 1) : n - 1;
  return LINES.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

export function drop(state, side, column) {
  if (side !== sideToMove(state)) throw new Refusal('wrong-moment', 'it is not your turn');
  if (!openColumns(state).includes(column)) throw new Refusal('column-full', 'the column is full');
  if (wins(state, side, column)) state.result = { winner: side, endReason: 'four-in-a-row' };
  state.columns[column].push(side);
  state.discs++;
  if (openColumns(state).length === 0) state.result ??= { winner: 'draw', endReason: 'board-full' };
}

/** The built-in opponents. `greedy` takes a win, or else blocks one. */
export const PLAYERS = {
  random: (state, _side, random) => random.pick(openColumns(state)),
  greedy(state, side, random) {
    const open = openColumns(state);
    const winning = (who) => open.find((x) => wins(state, who, x));
    return winning(side) ?? winning(other(side)) ?? random.pick(open);
  },
};
