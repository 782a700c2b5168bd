import { mazeFrom, playAll, seeds, startOn } from './maze-from.js';

describe('portals', () => {
  const THREE = ['@& *', '####', '& & '];

  it('M13: removes the portal that was entered, and keeps the one come out on', () => {
    const maze = mazeFrom(THREE);
    const { turn } = maze.play('right');
    expect(turn).toMatchObject({ effects: ['portal'], to: maze.player });
    expect(maze.rows).toEqual(['   *', '####', '& & ']);
    expect(maze.cellAt(maze.player)).toBe('portal');
  });

  it('M13: picks any of the other portals, about evenly', () => {
    const exits = seeds(400).map((seed) => mazeFrom(THREE, { seed }).play('right').turn.to);
    expect(exits.every(({ y }) => y === 2)).toBe(true);
    expect(Math.abs(exits.filter(({ x }) => x === 0).length - 200)).toBeLessThan(30);
  });

  it('M13: carries a ghost too', () => {
    const maze = mazeFrom(['%& *', '####', '@ & ']);
    playAll(maze, 'pass right');
    expect(maze.draw()).toEqual(['   *', '####', '@ % ']);
  });

  it('M14: turns the last portal into a wall', () => {
    const maze = mazeFrom(['@& *', '####', '  & ']);
    maze.play('right');
    expect(maze.draw()).toEqual(['   *', '####', '  @ ']);
    expect(maze.cellAt({ x: 2, y: 2 })).toBe('wall');
  });

  it('M15: starts a single portal as a wall', () => {
    const maze = startOn(['*  ', '  &', '   ']);
    expect(maze.rows).toEqual(['*  ', '  #', '   ']);
    expect(maze.play('right').turn.outcome).toBe('blocked');
  });

  it('M15: lets a character step off the new wall, and nobody step on', () => {
    const maze = mazeFrom(['@& *', '####', ' %& ']);
    expect(playAll(maze, 'right right').turn).toMatchObject({
      actor: 'ghost1',
      outcome: 'blocked',
    });
    expect(maze.play('right').turn.to).toEqual({ x: 3, y: 2 });
    expect(playAll(maze, 'down left').turn).toMatchObject({ actor: 'player', outcome: 'blocked' });
  });

  it('M15: is not triggered by passing on it, or by a blocked move', () => {
    const maze = mazeFrom(THREE);
    const exit = maze.play('right').turn.to;
    expect(maze.play('pass').turn.effects).toEqual([]);
    expect(maze.play('up').turn.effects).toEqual([]);
    expect([maze.player, maze.rows[2]]).toEqual([exit, '& & ']);
  });

  it.each([
    ['the player walks into a ghost', ['@% *', '####', '  & '], [0, 1]],
    ['a ghost walks into the player', ['%@ *', '####', '  & '], [1, 0]],
  ])('M17: carries nobody, and stays, when %s who stands on it', (_, drawing, order) => {
    const terrain = [' & *', '####', '  & '];
    const maze = mazeFrom(drawing, { terrain, order });
    expect(maze.play('right').turn).toMatchObject({ effects: ['caught'], to: { x: 1, y: 0 } });
    expect(maze.rows).toEqual(terrain);
  });

  it.each([
    ['the player comes out on a ghost', ['@& *', '####', '  % '], [0, 1]],
    ['a ghost comes out on the player', ['%& *', '####', '  @ '], [1, 0]],
  ])('M17: is spent, and costs a life, when %s', (_, drawing, order) => {
    const maze = mazeFrom(drawing, { terrain: [' & *', '####', '  & '], order });
    const { turn, events } = maze.play('right');
    expect(turn).toMatchObject({ effects: ['portal', 'caught'], to: { x: 2, y: 2 } });
    expect(events.map(({ type }) => type)).toEqual(['portal.used', 'life.lost']);
    expect(maze.rows).toEqual(['   *', '####', '  # ']);
  });

  it('M17: carries a ghost from under another ghost', () => {
    const maze = mazeFrom(['%% *', '####', '@ & '], { terrain: [' & *', '####', '  & '] });
    playAll(maze, 'pass right');
    expect(maze.draw()).toEqual([' % *', '####', '@ % ']);
  });
});

describe('cookies out of reach', () => {
  it('M23: says so when the player spends the way back', () => {
    const maze = mazeFrom(['*@&#', '####', '#&*#', '####']);
    expect(maze.cookiesReachable).toBe(true);
    maze.play('right');
    expect([maze.cookiesReachable, maze.status]).toEqual([false, 'playing']);
  });

  it('M23: says so when a ghost spends the way there', () => {
    const maze = mazeFrom(['@%&##', '#####', '###&*']);
    expect(maze.cookiesReachable).toBe(true);
    playAll(maze, 'pass right');
    expect(maze.cookiesReachable).toBe(false);
  });

  it('M23: says so once the player steps off a wall that parts the cookies', () => {
    const maze = mazeFrom(['###@&#', '######', '* & *#']);
    expect(maze.play('right').turn.to).toEqual({ x: 2, y: 2 });
    expect(maze.cookiesReachable).toBe(true);
    maze.play('left');
    expect(maze.cookiesReachable).toBe(false);
  });

  it('M23: looks again after a lost life', () => {
    const maze = mazeFrom(['@%##', '####', '##* ']);
    expect(maze.cookiesReachable).toBe(false);
    maze.play('right');
    expect(maze.cookiesReachable).toBe(true);
  });

  it('M23: counts a cookie under a player who cannot move as out of reach', () => {
    const maze = startOn(['###', '#*#', '###']);
    expect([maze.cookiesReachable, maze.legalMoves]).toEqual([false, ['pass']]);
  });
});
