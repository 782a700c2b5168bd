import { viewScreen } from '../../engine/maze/board/board.js';
import { BUILT_IN_BOARD } from '../../engine/maze/setup.js';
import type { Board } from './board.dto.js';

export function viewBoard(
  row: Pick<Board, 'id' | 'name' | 'warnings'> & { screens: string[][] },
): Board {
  const screens = row.screens.map(viewScreen);
  return { id: row.id, name: row.name, builtIn: false, screens, warnings: row.warnings };
}

export const CLASSIC_BOARD: Board = {
  ...viewBoard({ ...BUILT_IN_BOARD, warnings: [] }),
  builtIn: true,
};
