import { reachableFrom } from '../../reach.js';
import { Terrain } from '../../terrain.js';
import type { BoardWarning } from '../warnings.js';

/** Warns of a single portal and of unreachable cookies. The screen's first row is on line `top`. */
export function playWarnings(rows: string[], top: number): BoardWarning[] {
  return [...singlePortal(rows, top), ...unreachableCookies(rows, top)];
}

function singlePortal(rows: string[], top: number): BoardWarning[] {
  const cells = rows.join('');
  const portal = cells.indexOf('&');
  if (portal < 0 || portal !== cells.lastIndexOf('&')) return [];
  const line = top + Math.floor(portal / rows[0]!.length);
  const detail = "The screen's only portal leads nowhere, so it is played as a wall.";
  return [{ code: 'single-portal', line, detail }];
}

function unreachableCookies(rows: string[], top: number): BoardWarning[] {
  const terrain = new Terrain(rows);
  const cookies = terrain.cellsWith('cookie');
  const reached = reachableFrom(terrain, cookies.slice(0, 1));
  const missed = cookies.findIndex((cookie) => !reached[cookie]);
  if (missed < 0) return [];
  // The search began at the first cookie, which may itself be the one that is cut off.
  const isFirstCutOff = 2 * cookies.filter((cookie) => reached[cookie]).length < cookies.length;
  const { x, y } = terrain.pointOf(cookies[isFirstCutOff ? 0 : missed]!);
  const detail = `The cookie in column ${x + 1} is cut off, so the screen cannot be cleared.`;
  return [{ code: 'unreachable-cookies', line: top + y, detail }];
}
