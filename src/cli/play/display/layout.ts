import { escapeControls } from '../../../engine/escape-controls.js';
import type { Scene } from '../scene.js';

interface Window {
  columns: number;
  rows: number;
  hasColour: boolean;
}

/** Select Graphic Rendition codes, from the sixteen colours that every theme defines. */
const STYLES: Partial<Record<string, string>> = {
  '#': '34;44',
  '*': '33',
  '&': '1;96',
  '@': '1;30;103',
  '%': '1;97;41',
  good: '1;32',
  bad: '1;31',
  strong: '1',
  faint: '2',
};

const KEYS = ['arrows move · space passes · ! resigns · q quits', 'arrows · space · q quits'];

/** The status line goes above the board, and the message and the key help go below it. */
const OTHER_LINES = 3;

/** Returns the lines that fill a window. A board that does not fit scrolls, to keep the player in view. */
export function layOut(scene: Scene, window: Window): string[] {
  const paint = (text: string, style: string) =>
    window.hasColour && STYLES[style] ? `\x1b[${STYLES[style]}m${text}\x1b[m` : text;
  const centre = (text: string, width = text.length) =>
    ' '.repeat(Math.max(0, (window.columns - width) >> 1)) + text;
  const caption = (text: string, style: string) => centre(paint(text, style), text.length);
  const fitting = (texts: string[]) =>
    texts.find(({ length }) => length <= window.columns) ?? texts.at(-1) ?? '';

  const [width, height] = [scene.rows[0]?.length ?? 0, scene.rows.length];
  // A cell that is two columns wide looks roughly square.
  const cellWidth = 2 * width <= window.columns ? 2 : 1;
  const across = span(scene.focus.x, width, window.columns);
  const down = span(scene.focus.y, height, Math.max(1, window.rows - OTHER_LINES));

  const board = scene.rows.slice(...down).map((row) => {
    const cells = escapeControls(row.slice(...across));
    const painted = cells.replace(/(.)\1*/g, (run, symbol: string) =>
      paint(symbol.padEnd(cellWidth, symbol === '#' ? '#' : ' ').repeat(run.length), symbol),
    );
    return centre(painted, cells.length * cellWidth);
  });

  const beyond = [across[0] > 0, down[0] > 0, down[1] < height, across[1] < width];
  const arrows = ['←', '↑', '↓', '→'].filter((_, side) => beyond[side]).join(' ');
  const aside = arrows ? `more ${arrows}` : escapeControls(scene.name);
  const status = caption(fitting(statusLines(scene)), 'strong');
  const message = scene.message
    ? caption(scene.message.text, scene.message.tone)
    : caption(aside, 'faint');
  const keys = caption(fitting(KEYS), 'faint');

  const spare = window.rows - OTHER_LINES - board.length;
  const gap = spare >= 2 ? [''] : [];
  const margin = Array.from({ length: (spare - 2) >> 1 }, () => '');
  return [...margin, status, ...gap, ...board, ...gap, message, keys].slice(0, window.rows);
}

function statusLines({ score, screen, screenCount, lives }: Scene): string[] {
  return [
    `Score ${score}    Screen ${screen} of ${screenCount}    Lives ${lives}`,
    `Score ${score} Screen ${screen} Lives ${lives}`,
    `${score} S${screen} L${lives}`,
  ];
}

/** Chooses which `room` of `length` cells to show, centred on `focus` where the edges allow it. */
function span(focus: number, length: number, room: number): [number, number] {
  const start = Math.max(0, Math.min(focus - (room >> 1), length - room));
  return [start, start + room];
}
