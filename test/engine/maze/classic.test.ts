import { CLASSIC } from '../../../src/engine/maze/index.js';
import { startOn } from './maze-from.js';

describe('the classic board', () => {
  it('M3, M4: has six different screens', () => {
    expect(new Set(CLASSIC.map(String)).size).toBe(6);
  });

  describe.each(CLASSIC.map((rows, index) => [index + 1, rows]))('screen %i', (_, rows) => {
    const portals = [...rows.join('').matchAll(/&/g)].map(({ index }) => index);

    it('M1: is a square of the four symbols', () => {
      for (const row of rows) expect(row).toMatch(new RegExp(`^[ #*&]{${rows.length}}$`));
    });

    it('M4: has portals, and tunnels both ways that are open at both ends', () => {
      const column = (x) => rows.map((row) => row.at(x)).join('');
      expect(portals.length).toBeGreaterThanOrEqual(2);
      expect([rows[0], column(0)]).toEqual([rows.at(-1), column(-1)]);
      expect(rows[0]).toContain(' ');
      expect(column(0)).toContain(' ');
    });

    it('M4: can be cleared on foot, without entering a portal', () => {
      const walled = rows.map((row) => row.replaceAll('&', '#'));
      expect(startOn(walled).cookiesReachable).toBe(true);
    });

    it('M4: has a way out of every portal', () => {
      const symbols = rows.join('');
      for (const portal of portals) {
        const around = [-1, 1, -rows.length, rows.length].map((step) => symbols[portal + step]);
        expect(around).toContain('*');
      }
    });
  });
});
