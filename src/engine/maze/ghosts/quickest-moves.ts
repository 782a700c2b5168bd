import { PLAYER } from '../turn.js';
import type { GhostMove } from './candidate-moves.js';
import type { CatchTable } from './catch-table.js';
import type { GhostView } from './ghost-view.js';
import { stepsFrom, walksFrom } from './walk-graph.js';

/**
 * The moves with which the ghost whose turn it is, and one other, force the quickest catch, in random
 * order. There are none if no catch can be forced, or if two other ghosts can force one as soon.
 */
export function quickestMoves(view: GhostView, table: CatchTable): GhostMove[] {
  const { terrain, cells, order, random } = view;
  const movesLeft = (ghost: number[], otherGhost: number[]) =>
    Math.min(...ghost.flatMap((a) => otherGhost.map((b) => table.movesLeft(cells[PLAYER]!, a, b))));

  const [mine = [], ...others] = cellsAtPlayersTurn(view);
  const withMe = movesLeft(mine, others.flat());
  const withoutMe = Math.min(
    ...others.map((ghost, i) => movesLeft(ghost, others.slice(i + 1).flat())),
  );
  if (withoutMe <= withMe) return [];

  const steps = stepsFrom(terrain, cells[order[0]!]!);
  return random
    .shuffled([...new Set(mine)])
    .filter((cell) => movesLeft([cell], others.flat()) === withMe)
    .map((cell) => ({ direction: steps.indexOf(cell), cell }));
}

/** For each ghost in the order of their turns, where it can be when the player next moves. */
function cellsAtPlayersTurn({ terrain, cells, order }: GhostView): number[][] {
  const player = cells[PLAYER]!;
  const playersTurn = order.indexOf(PLAYER);
  const yetToMove = order.slice(0, playersTurn).map((ghost) => {
    // A player who stands on a portal is caught there, before the ghost can travel (M17).
    const canCatch = stepsFrom(terrain, cells[ghost]!).includes(player);
    return canCatch ? [player] : walksFrom(terrain, cells[ghost]!);
  });
  return [...yetToMove, ...order.slice(playersTurn + 1).map((ghost) => [cells[ghost]!])];
}
