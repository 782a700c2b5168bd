import type { Seat } from '../api/Seat.js';

/** Has the browser save a file, under a name that every file system takes. */
export function saveFile(content: Blob, name: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadSave(seat: Seat, name: string): Promise<void> {
  saveFile(await seat.exportSave(), name, 'starmaze.json');
}
