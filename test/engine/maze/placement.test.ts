import { seeds, startOn } from './maze-from.js';

const ROOM = ['#####', '#   #', '#*  #', '#   #', '#####'];

describe('placement', () => {
  it('M2: draws the player as @ and a ghost as %, and keeps them out of the rows', () => {
    const rows = ['  #', '& &', '*  '];
    const maze = startOn(rows, { screen: 2 });
    expect(maze.draw()).toEqual(['% #', '&@&', '*  ']);
    expect(maze.rows).toEqual(rows);
    const tiles = [0, 1, 2].map((y) => maze.cellAt({ x: 0, y }));
    expect([...tiles, maze.cellAt({ x: 2, y: 0 })]).toEqual(['empty', 'portal', 'cookie', 'wall']);
  });

  it('M5: has no ghost on screen 1, and one more on each later screen, up to four', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7].map((screen) => startOn(ROOM, { screen }).ghosts.length);
    expect(counts).toEqual([0, 1, 2, 3, 4, 4, 4]);
  });

  it('M6: starts the player in the centre, and the ghosts clockwise from the top left', () => {
    const maze = startOn(ROOM, { screen: 5 });
    expect(maze.player).toEqual({ x: 2, y: 2 });
    expect(maze.ghosts).toEqual([
      { x: 1, y: 1 },
      { x: 3, y: 1 },
      { x: 3, y: 3 },
      { x: 1, y: 3 },
    ]);
  });

  it('M6: measures Manhattan distance, without wrapping', () => {
    const maze = startOn(['###  ', '#### ', '##*  ', '#####', '#####'], { screen: 2 });
    expect(maze.ghosts).toEqual([{ x: 3, y: 0 }]);
  });

  it('M7: does not round the centre', () => {
    expect(startOn(['####', '# ##', '# *#', '####']).player).toEqual({ x: 1, y: 1 });
    expect(startOn(['# ##', '####', '##* ', '####']).player).toEqual({ x: 2, y: 2 });
  });

  it('M7: gives a tie to the upper cell, then the left one', () => {
    expect(startOn(['*  ', ' # ', '   ']).draw()).toEqual(['*@ ', ' # ', '   ']);
    expect(startOn(['*# ', ' # ', '   ']).draw()).toEqual(['*# ', '@# ', '   ']);
  });

  it('M8: starts nobody on a portal', () => {
    expect(startOn(['&  ', ' & ', '  *'], { screen: 2 }).draw()).toEqual(['&@ ', '%& ', '  *']);
  });

  it.each([' ', '*'])('M8: starts nobody in a sealed pocket that holds %j', (pocket) => {
    const maze = startOn([' ####', '#####', `##${pocket}##`, '#####', '#*  #'], { screen: 2 });
    expect(maze.draw()).toEqual([' ####', '#####', `##${pocket}##`, '#####', '#%@ #']);
  });

  it('M8: counts a way to a cookie through a tunnel or a portal', () => {
    const centre = { x: 2, y: 2 };
    expect(startOn(['#####', '#####', '*#   ', '#####', '#####']).player).toEqual(centre);
    expect(startOn(['#&*##', '#####', '## &#', '#####', '#####']).player).toEqual(centre);
  });

  it("M8: never starts a ghost on the player's cell, though ghosts may share one", () => {
    const maze = startOn(['###', '#* ', '###'], { screen: 5 });
    expect(maze.player).toEqual({ x: 1, y: 1 });
    expect(maze.ghosts).toEqual(Array(4).fill({ x: 2, y: 1 }));
  });

  it('M8: drops the reach condition when no cell meets it', () => {
    expect(startOn(['###', '#*#', '## '], { screen: 2 }).draw()).toEqual(['###', '#@#', '##%']);
  });

  it('M8: puts the ghosts on a portal, or else a wall, when the player has the only floor', () => {
    expect(startOn(['##&', '#*#', '#&#'], { screen: 2 }).draw()).toEqual(['##%', '#@#', '#&#']);
    expect(startOn(['###', '#*#', '###'], { screen: 2 }).draw()).toEqual(['%##', '#@#', '###']);
  });

  it('M8: leaves the cookie under the player until they move onto it', () => {
    const maze = startOn(['###', '#* ', '###']);
    maze.play('pass');
    maze.play('right');
    expect([maze.cookiesLeft, maze.score]).toEqual([1, 0]);
    expect(maze.play('left').turn.effects).toContain('cookie');
  });

  it('M9: draws every turn order, the same one for the same seed', () => {
    const orderOf = (seed) => startOn(ROOM, { screen: 3, seed }).turnOrder.join();
    const orders = seeds(60).map(orderOf);
    expect(new Set(orders).size).toBe(6);
    expect(seeds(60).map(orderOf)).toEqual(orders);
  });

  it('M9: draws the order afresh for each screen', () => {
    const orders = [5, 6, 7, 8].map((screen) => startOn(ROOM, { screen }).turnOrder.join());
    expect(new Set(orders).size).toBeGreaterThan(1);
  });
});
