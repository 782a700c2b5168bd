import { mazeFrom, playAll } from './maze-from.js';

describe('turns', () => {
  it('M9: gives the turns in order, round after round', () => {
    const maze = mazeFrom(['%   *', '  @  ', '%    '], { order: [2, 0, 1] });
    expect(maze.turnOrder).toEqual(['ghost2', 'player', 'ghost1']);
    const actors = ['right', 'pass', 'right', 'left'].map((move) => maze.play(move).turn.actor);
    expect(actors).toEqual(['ghost2', 'player', 'ghost1', 'ghost2']);
    expect([maze.actor, maze.moveCount]).toEqual(['player', 1]);
  });

  it.each([
    ['up', { x: 1, y: 0 }],
    ['down', { x: 1, y: 2 }],
    ['left', { x: 0, y: 1 }],
    ['right', { x: 2, y: 1 }],
  ])('M10: moves one cell %s', (move, to) => {
    const maze = mazeFrom(['*  ', ' @ ', '   ']);
    const from = { x: 1, y: 1 };
    const after = { effects: [], screen: 1, score: 0, lives: 3, moveCount: 1 };
    expect(maze.play(move)).toEqual({
      turn: { actor: 'player', move, outcome: 'moved', from, to, ...after },
      events: [],
    });
    expect(maze.player).toEqual(to);
  });

  it('M10: lets the player pass, which counts as a move', () => {
    const maze = mazeFrom(['@ %', '###', '##*']);
    expect(maze.play('pass').turn).toMatchObject({ outcome: 'passed', to: { x: 0, y: 0 } });
    expect([maze.actor, maze.moveCount]).toEqual(['ghost1', 1]);
  });

  it('M10: refuses to let a ghost pass, and changes nothing', () => {
    const maze = mazeFrom(['@ %', '###', '##*'], { order: [1, 0] });
    const before = maze.snapshot();
    expect(() => maze.play('pass')).toThrow(expect.objectContaining({ code: 'ghost-cannot-pass' }));
    expect(maze.snapshot()).toEqual(before);
  });

  it('M11: lets a player who walks into a wall keep their turn', () => {
    const maze = mazeFrom(['@#%', ' ##', '##*']);
    const before = maze.snapshot();
    expect(maze.legalMoves).toEqual(['down', 'left', 'pass']);
    expect(maze.play('right').turn).toMatchObject({ outcome: 'blocked', to: { x: 0, y: 0 } });
    expect(maze.snapshot()).toEqual(before);
  });

  it('M11: takes the turn from a ghost that walks into a wall', () => {
    const maze = mazeFrom(['@#%', ' ##', '##*'], { order: [1, 0] });
    expect(maze.play('left').turn).toMatchObject({ outcome: 'blocked', to: { x: 2, y: 0 } });
    expect(maze.actor).toBe('player');
  });

  it('M12: brings a move off an edge back in at the opposite edge', () => {
    const maze = mazeFrom(['@   ', ' *  ', '    ']);
    const stops = ['left', 'up', 'right', 'down'].map((move) => maze.play(move).turn.to);
    expect(stops).toEqual([
      { x: 3, y: 0 },
      { x: 3, y: 2 },
      { x: 0, y: 2 },
      { x: 0, y: 0 },
    ]);
  });

  it('M12: blocks a move off an edge when the opposite cell is a wall', () => {
    const maze = mazeFrom(['@ #', ' * ', '#  ']);
    expect(maze.play('left').turn.outcome).toBe('blocked');
    expect(maze.play('up').turn.outcome).toBe('blocked');
  });
});

describe('meetings', () => {
  it('M16: lets a ghost eat the player by moving onto them', () => {
    const { turn } = playAll(mazeFrom(['@% ', '###', ' * ']), 'pass left');
    expect(turn).toMatchObject({ actor: 'ghost1', effects: ['caught'], to: { x: 0, y: 0 } });
  });

  it('M16: eats a player who moves onto a ghost, so the two can never swap cells', () => {
    const maze = mazeFrom(['@% ', '###', ' * ']);
    const { turn } = maze.play('right');
    expect(turn).toMatchObject({ effects: ['caught'], to: { x: 1, y: 0 }, lives: 2 });
  });

  it('M16: lets nobody swap cells through a tunnel either', () => {
    const drawing = ['@ %', '###', ' * '];
    expect(mazeFrom(drawing).play('left').turn.effects).toEqual(['caught']);
    expect(mazeFrom(drawing, { order: [1, 0] }).play('right').turn.effects).toEqual(['caught']);
  });

  it('M16: lets ghosts share a cell', () => {
    const maze = mazeFrom(['%% ', '###', '@* ']);
    expect(playAll(maze, 'pass right').turn.effects).toEqual([]);
    expect(maze.ghosts).toEqual(Array(2).fill({ x: 1, y: 0 }));
  });

  it('M17: leaves the cookie under the ghost that the player walks into', () => {
    const maze = mazeFrom(['@% ', '###', '###'], { terrain: [' * ', '###', '###'] });
    expect(maze.play('right').turn.effects).toEqual(['caught']);
    expect([maze.cookiesLeft, maze.score, maze.status]).toEqual([1, 0, 'playing']);
  });

  it('M17: never lets a ghost eat a cookie', () => {
    const maze = mazeFrom(['%* ', '###', '@  ']);
    playAll(maze, 'pass right pass right');
    expect(maze.draw()).toEqual([' *%', '###', '@  ']);
  });
});

describe('frames', () => {
  const frame = true;

  it('M24: draws the board after a turn, a ghost’s too, only when asked', () => {
    const maze = mazeFrom(['@ * ', '####', '%  *']);
    expect(maze.play('right', { frame }).turn.frame).toEqual([' @* ', '####', '%  *']);
    expect(maze.play('right', { frame }).turn.frame).toEqual([' @* ', '####', ' % *']);
    expect(maze.play('down', { frame }).turn.frame).toEqual([' @* ', '####', ' % *']);
    expect(maze.play('right').turn).not.toHaveProperty('frame');
  });

  it('M24: shows a catch where it happened, before everyone is placed again', () => {
    const maze = mazeFrom(['*  ', '   ', ' @%']);
    expect(maze.play('right', { frame }).turn.frame).toEqual(['*  ', '   ', '  %']);
    expect(maze.draw()).toEqual(['%  ', ' @ ', '   ']);
  });

  it('M24: shows the cleared screen, before the next is loaded', () => {
    const maze = mazeFrom(['@* ', '###', '###'], { later: [['   ', '   ', '  *']] });
    expect(maze.play('right', { frame }).turn.frame).toEqual([' @ ', '###', '###']);
  });
});
