import type { Seat } from '../api/Seat.js';

export async function downloadSave(seat: Seat, name: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await seat.exportSave());
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.starmaze.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
