import type { Seat } from '../api/Seat.js';

/** Spaces, punctuation, control characters and the symbols that Windows refuses in a file's name. */
const SEPARATORS = /[\s\p{P}\p{Cc}<>|]/u;

/** Has the browser save a file, under a name that every file system takes. */
export function saveFile(content: Blob, name: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  // A browser would turn each invisible character, such as a joiner, into an underscore.
  const words = name
    .replace(/\p{Cf}/gu, '')
    .split(SEPARATORS)
    .filter(Boolean);
  link.download = `${words.join('-') || 'untitled'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadSave(seat: Seat, name: string): Promise<void> {
  saveFile(await seat.exportSave(), name, 'starmaze.json');
}
