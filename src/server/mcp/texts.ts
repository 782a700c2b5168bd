import type { GalaxyPage } from '../galaxies/dto/galaxy.dto.js';
import type { OrdersResult } from '../galaxies/dto/turn.dto.js';
import { galaxyText } from '../galaxies/galaxy-text.js';
import type { MazeGame, MazeGamePage } from '../maze-games/dto/maze-game.dto.js';
import type { TurnDto } from '../maze-games/dto/turn.dto.js';

/** A long advance can make hundreds of reports, and the briefing shows where they led. */
const REPORTS_SHOWN = 30;

const asLines = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

export function gameListText(mazes: MazeGamePage, galaxies: GalaxyPage): string {
  const lines = [
    ...mazes.items.map(
      ({ id, name, status, score }) =>
        `${id} maze ${JSON.stringify(name)} ${status}, score ${score}`,
    ),
    ...galaxies.items.map(
      ({ id, name, status, cycle }) =>
        `${id} galaxy ${JSON.stringify(name)} ${status}, cycle ${cycle}`,
    ),
  ];
  if (mazes.nextCursor ?? galaxies.nextCursor) lines.push('There are more. Search for one with q.');
  return asLines(lines) || 'No games. start_game begins one.\n';
}

/** What a model cannot easily read off the drawn board. */
export function mazeFacts({ status, player, ghosts, legalMoves, cookiesLeft }: MazeGame): string {
  if (status !== 'playing') return '';
  const places = [player, ...ghosts].map(
    ({ x, y }, index) => `${index ? 'ghost' : 'You are'} at ${x},${y}`,
  );
  return `${places.join(', ')}. Cookies left: ${cookiesLeft}. Legal moves: ${legalMoves.join(', ')}.\n`;
}

export function movesText(turns: TurnDto[]): string {
  const told = turns
    .filter(({ actor, effects }) => actor === 'player' || effects.includes('caught'))
    .map(({ actor, move, outcome, effects }) => {
      if (actor !== 'player') return `${actor} caught you`;
      const notes = outcome === 'blocked' ? ['blocked by a wall'] : effects;
      return notes.length > 0 ? `${move} (${notes.join(', ')})` : move;
    });
  return `Played: ${told.join(', ')}.\n`;
}

export function turnText({ results, reports, galaxy }: OrdersResult): string {
  const refusals = results.flatMap(({ refusal }, index) =>
    refusal ? [`Order ${index} was skipped. ${refusal.code}: ${refusal.detail}`] : [],
  );
  const { items, nextCursor } = reports;
  const news = items.slice(-REPORTS_SHOWN).map(({ at, text }) => `Cycle ${at}: ${text}`);
  if (nextCursor !== null || items.length > news.length) news.unshift('Some reports are left out.');
  return asLines([...refusals, ...news]) + galaxyText(galaxy);
}
