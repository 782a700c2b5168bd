import { CLASSIC } from '../engine/maze/index.js';
import type { Board } from './board.dto.js';
import type { BoardRow } from './board.entity.js';

export function viewBoard(row: Pick<BoardRow, 'id' | 'name' | 'screens' | 'warnings'>): Board {
  const screens = row.screens.map((rows) => ({
    width: rows[0]?.length ?? 0,
    height: rows.length,
    rows,
    cookies: count(rows, '*'),
    portals: count(rows, '&'),
  }));
  return { id: row.id, name: row.name, builtIn: false, screens, warnings: row.warnings };
}

function count(rows: string[], symbol: string): number {
  let found = 0;
  for (const row of rows) for (let x = 0; x < row.length; x++) if (row[x] === symbol) found++;
  return found;
}

export const CLASSIC_BOARD: Board = {
  ...viewBoard({ id: 'classic', name: 'Classic', screens: CLASSIC, warnings: [] }),
  builtIn: true,
};
