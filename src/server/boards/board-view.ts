import { CLASSIC } from '../../engine/maze/index.js';
import type { Board } from './board.dto.js';

export function viewBoard(
  row: Pick<Board, 'id' | 'name' | 'warnings'> & { screens: string[][] },
): Board {
  const screens = row.screens.map(viewScreen);
  return { id: row.id, name: row.name, builtIn: false, screens, warnings: row.warnings };
}

export const viewScreen = (rows: string[]) => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
  rows,
  cookies: count(rows, '*'),
  portals: count(rows, '&'),
});

function count(rows: string[], symbol: string): number {
  let found = 0;
  for (const row of rows) for (let x = 0; x < row.length; x++) if (row[x] === symbol) found++;
  return found;
}

export const CLASSIC_BOARD: Board = {
  ...viewBoard({ id: 'classic', name: 'Classic', screens: CLASSIC, warnings: [] }),
  builtIn: true,
};
