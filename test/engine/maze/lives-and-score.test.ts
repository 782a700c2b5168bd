import { reportOf } from '../../../src/engine/maze/index.js';
import { mazeFrom, playAll } from './maze-from.js';

const NEXT = ['   ', '   ', ' **'];
const textsOf = (events) => events.map((event) => reportOf(event).text);

describe('lives', () => {
  it('M18: takes one of three lives, and places everyone again', () => {
    const maze = mazeFrom(['     ', '*    ', ' %%@ ']);
    expect(maze.lives).toBe(3);
    maze.play('left');
    expect(maze.lives).toBe(2);
    expect(maze.draw()).toEqual(['%   %', '* @  ', '     ']);
  });

  it('M19: brings back no cookie and no portal with a lost life', () => {
    const maze = mazeFrom(['@*& *', '#####', '#&%  ']);
    playAll(maze, 'right up right up right');
    expect([maze.lives, maze.score, maze.cookiesLeft]).toEqual([2, 20, 1]);
    expect(maze.rows).toEqual(['    *', '#####', '##   ']);
  });

  it('M19: keeps the turn order, and starts it again from its first entry', () => {
    const maze = mazeFrom(['%   *', '     ', ' @%  '], { order: [1, 0, 2] });
    playAll(maze, 'right right');
    expect([maze.lives, maze.actor]).toEqual([2, 'ghost1']);
    expect(maze.turnOrder).toEqual(['ghost1', 'player', 'ghost2']);
  });

  it('M21: brings back no life with a new screen', () => {
    const maze = mazeFrom(['@* ', '###', '###'], { lives: 1, later: [NEXT] });
    maze.play('right');
    expect([maze.screen, maze.lives]).toEqual([2, 1]);
  });
});

describe('the score', () => {
  it.each([
    ['    ', 10, 100],
    ['%   ', 20, 200],
    ['%%%%', 50, 500],
  ])('M20, M21: beside %j, gives %i a cookie and %i a screen', (ghosts, cookie, screen) => {
    const twoLeft = mazeFrom(['@** ', '####', ghosts]).play('right').turn;
    expect(twoLeft).toMatchObject({ effects: ['cookie'], score: cookie });
    const oneLeft = mazeFrom(['@*  ', '####', ghosts]).play('right').turn;
    expect(oneLeft).toMatchObject({
      effects: ['cookie', 'screen-cleared'],
      score: cookie + screen,
    });
  });

  it('M20: pays for a cookie once', () => {
    const maze = mazeFrom(['@* *', '####', '####']);
    playAll(maze, 'right left right');
    expect([maze.score, maze.cookiesLeft]).toEqual([10, 1]);
  });

  it('M21: loads the next screen after the last cookie', () => {
    const maze = mazeFrom(['@* ', '###', '###'], { later: [NEXT] });
    expect(maze.play('right').turn).toMatchObject({ screen: 1, to: { x: 1, y: 0 } });
    expect(maze.draw()).toEqual(['%  ', ' @ ', ' **']);
    expect(maze).toMatchObject({ screen: 2, screenCount: 2, cookiesLeft: 2, score: 110 });
    expect(maze.actor).toBe(maze.turnOrder[0]);
  });
});

describe('the end', () => {
  const endings = [
    ['M22', 'won', 'cleared', (maze) => maze.play('left').events],
    ['M22', 'lost', 'out-of-lives', (maze) => maze.play('right').events],
    ['M23', 'lost', 'resigned', (maze) => maze.resign()],
  ];

  it.each(endings)('%s: is %s when %s, and then refuses all', (_, status, endReason, finish) => {
    const maze = mazeFrom(['*@%', '###', '###'], { lives: 1 });
    expect(finish(maze).at(-1)).toMatchObject({ type: 'game.ended', data: { status } });
    expect(maze).toMatchObject({ status, endReason, screen: 1, legalMoves: [], actor: 'player' });

    const before = maze.snapshot();
    expect(() => maze.play('pass')).toThrow(expect.objectContaining({ code: 'game-over' }));
    expect(() => maze.resign()).toThrow(expect.objectContaining({ code: 'game-over' }));
    expect(maze.snapshot()).toEqual(before);
  });

  it('M22: leaves everyone where the last life was lost', () => {
    const maze = mazeFrom(['*@%', '   ', '   '], { lives: 1 });
    maze.play('right');
    expect([maze.lives, maze.draw()[0]]).toEqual([0, '* %']);
  });
});

describe('reports', () => {
  it('tell of the opening, a cleared screen and the next', () => {
    const maze = mazeFrom(['@* ', '###', '###'], { later: [NEXT] });
    expect(textsOf([...maze.openingEvents, ...maze.play('right').events])).toEqual([
      'Screen 1 begins, with 1 cookie and no ghosts.',
      'You cleared screen 1, for a bonus of 100 points.',
      'Screen 2 begins, with 2 cookies and 1 ghost.',
    ]);
  });

  it('tell of a portal, with its data', () => {
    const [event] = mazeFrom(['@& *', '####', '  & ']).play('right').events;
    const [entrance, exit] = [
      { x: 1, y: 0 },
      { x: 2, y: 2 },
    ];
    expect(reportOf(event)).toEqual({
      type: 'portal.used',
      text: 'You entered the portal at (1, 0) and came out at (2, 2). That was the last portal, so it is now a wall.',
      data: { screen: 1, actor: 'player', entrance, exit, portalsLeft: 0 },
    });
  });

  it('tell of a lost life and of each ending', () => {
    const withLives = (lives) => mazeFrom(['*@%', '###', '###'], { lives });
    const events = [
      ...withLives(2).play('right').events,
      ...withLives(1).play('right').events,
      ...withLives(1).resign(),
      withLives(1).play('left').events.at(-1),
    ];
    expect(textsOf(events)).toEqual([
      'Ghost 1 caught you at (2, 0). You have 1 life left.',
      'Ghost 1 caught you at (2, 0). You have no lives left.',
      'You lost your last life on screen 1, with no points.',
      'You resigned on screen 1, with no points.',
      'You cleared the last screen and won, with 220 points.',
    ]);
  });
});
