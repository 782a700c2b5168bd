import { generateBoard } from '../../../../src/engine/maze/board/index.js';
import { ghostStrategies, Maze } from '../../../../src/engine/maze/index.js';
import {
  PLAYER_STRATEGIES,
  playerStrategies,
} from '../../../../src/engine/maze/players/strategies.js';
import { Random } from '../../../../src/engine/random.js';
import { mazeFrom, seeds, startOn } from '../maze-from.js';

const { greedy, careful, expert } = playerStrategies;

/** Plays until the game ends or `moves` have been made, and returns the player's turns. */
function play(maze, player, moves, ghosts = ghostStrategies.chase) {
  const turns = [];
  while (maze.status === 'playing' && turns.length < moves) {
    if (maze.actor === 'player') turns.push(maze.play(player.choose(maze)).turn);
    else maze.play(ghosts.choose(maze));
  }
  return turns;
}

/** The moves that a player makes in a position, under several seeds. */
const movesIn = (player, drawing, state = {}) => [
  ...new Set(seeds(12).map((seed) => player.choose(mazeFrom(drawing, { ...state, seed })))),
];

describe.each(PLAYER_STRATEGIES)('%s', (name) => {
  const player = playerStrategies[name];

  it('clears a screen that has no ghost', () => {
    const maze = startOn(generateBoard({ seed: 1, screens: 1 })[0]);
    play(maze, player, 361);
    expect(maze.status).toBe('won');
  });

  it('wraps around the edge to a nearer cookie', () => {
    expect(movesIn(player, ['#######', '@  *  *', '#######'])).toEqual(['left']);
  });

  it('steps off the last cookie and back, when it starts on it', () => {
    const maze = startOn(['#####', '# * #', '#####']);
    play(maze, player, 2);
    expect(maze.status).toBe('won');
  });

  it('takes a portal to a cookie that it cannot walk to', () => {
    const maze = mazeFrom(['##########', '# @ &#& *#', '##########']);
    play(maze, player, 4);
    expect(maze.status).toBe('won');
  });

  it('passes when it is walled in', () => {
    expect(movesIn(player, ['######', '#@#*%#', '######'])).toEqual(['pass']);
  });

  it('does not wait on a wall, where no ghost could catch it', () => {
    const terrain = ['#####', '## *#', '#####'];
    expect(movesIn(player, ['#####', '#@ %#', '#####'], { terrain })).toEqual(['right']);
  });

  it('never walks into a wall, on boards of random tiles', () => {
    const outcomes = seeds(60).flatMap((seed) => {
      const random = new Random(seed, 'tiles');
      const size = random.between(3, 9);
      const rows = seeds(size).map(() =>
        seeds(size)
          .map(() => random.pick([...'  **###&']))
          .join(''),
      );
      const maze = startOn(rows.with(0, `*${rows[0].slice(1)}`), { screen: 1 + (seed % 5), seed });
      return play(maze, player, 40, ghostStrategies.random).map(({ outcome }) => outcome);
    });
    expect(outcomes).toContain('moved');
    expect(outcomes).not.toContain('blocked');
  });

  it('plays on the largest board', () => {
    const maze = startOn(Array(128).fill('*'.repeat(128)), { screen: 5 });
    play(maze, player, 5);
    expect(maze.score).toBe(5 * 50);
  });

  it('makes the same moves in a game that is restored before each', () => {
    const setup = { screens: generateBoard({ seed: 2 }), seed: 2, startScreen: 4 };
    const restoring = { choose: (maze) => player.choose(Maze.restore(setup, maze.snapshot())) };
    expect(play(new Maze(setup), restoring, 100)).toEqual(play(new Maze(setup), player, 100));
  });
});

describe('with a ghost beside the nearest cookie', () => {
  const drawing = ['############', '#*     @*% #', '############'];

  it('greedy goes for it', () => {
    expect(movesIn(greedy, drawing)).toEqual(['right']);
  });

  it('careful goes for one that it reaches first', () => {
    expect(movesIn(careful, drawing)).toEqual(['left']);
  });
});

describe('with a ghost behind, and a cookie in a dead end', () => {
  const drawing = [
    '#########',
    '#% @ * ##',
    '### #####',
    '#       #',
    '# ##### #',
    '#       #',
    '#########',
  ];

  it('careful walks into the trap', () => {
    expect(movesIn(careful, drawing)).toEqual(['right']);
  });

  it('expert keeps out', () => {
    expect(movesIn(expert, drawing)).toEqual(['down']);
  });

  it('expert gives a life for the cookie when it is behind schedule, but not a second at once', () => {
    expect(movesIn(expert, drawing, { moveCount: 64 })).toEqual(['right']);
    expect(movesIn(expert, drawing, { moveCount: 64, lives: 2 })).toEqual(['down']);
  });
});

it('expert eats a cookie in a dead end when it has the time to get out', () => {
  const drawing = ['###########', '#   @*#####', '# # #######', '#        %#', '###########'];
  expect(movesIn(expert, drawing)).toEqual(['right']);
});

it('expert escapes through a portal from between two ghosts', () => {
  const drawing = [
    '###########',
    '#%  *@ %  #',
    '#####&#####',
    '###########',
    '#&       *#',
    '# ####### #',
    '#         #',
    '###########',
  ];
  expect(movesIn(careful, drawing)).toEqual(['left']);
  expect(movesIn(expert, drawing)).toEqual(['down']);
});

it('careful does not enter a portal when a ghost stands on its exit', () => {
  const terrain = ['#########', '#  &#&* #', '#########'];
  expect(movesIn(careful, ['#########', '# @&#%* #', '#########'], { terrain })).toEqual(['left']);
});
