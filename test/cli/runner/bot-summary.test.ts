import { botSummary } from '../../../src/cli/runner/bot-summary.js';

// In the arena, a side that has no score of its own still has the key.
const ADA = { entryId: 'a', name: 'Ada', builtIn: false, score: undefined };
const PACK = { entryId: null, name: 'pack', builtIn: true, side: 'ghosts' };

const maze = (seedIndex, endReason, score, own) => ({
  seedIndex,
  endReason,
  score,
  file: `my games/${seedIndex}.json.gz`,
  players: [
    { ...ADA, side: 'player', result: endReason === 'cleared' ? 'win' : 'loss', ...own },
    PACK,
  ],
});

it('counts endings and refusals, and opens the worst game where its score peaked', () => {
  const blocked = (count, at) => [{ code: 'blocked', count, at, detail: 'a \x1b[2Jwall' }];
  const games = [
    maze(0, 'cleared', 50, { keyAt: 9, slowestTurn: { at: 7, ms: 80.2 }, refusals: blocked(2, 4) }),
    maze(1, 'max-moves', 900, {
      keyAt: 800,
      slowestTurn: { at: 0, ms: 30, isFirst: true },
      refusals: [],
    }),
    maze(2, 'max-moves', 700, {
      keyAt: 500,
      slowestTurn: { at: 0, ms: 9, isFirst: true },
      refusals: blocked(3, 1),
    }),
  ];
  expect(botSummary({ game: 'maze' }, ADA, games).split('\n')).toEqual([
    'Ada',
    '    Endings: 2 lost (max-moves), 1 won (cleared)',
    String.raw`    Refused: 5 blocked, such as move 4 of seed 0 against pack: a \u001b[2Jwall`,
    '    Slowest turn: 81 ms, at move 7 of seed 0 against pack',
    '    Worst game: seed 2 against pack, lost (max-moves) with 700 points. Its score rose no higher after move 500:',
    expect.stringMatching(/^ {8}\S.* replay 'my games\/2\.json\.gz' --at 500$/),
  ]);
});

it('takes a forfeit for the worst game, and names the side and the server', () => {
  const bob = { entryId: 'b', name: 'Bob', builtIn: false, side: 'red', result: 'win' };
  const lost = (gameId, endReason, keyAt) => ({
    gameId,
    seedIndex: 0,
    endReason,
    players: [bob, { ...ADA, side: 'blue', result: 'loss', keyAt }],
  });
  const games = [lost('g1', 'max-cycles', 10), lost('g2', 'timeout', 70)];
  const summary = botSummary({ game: 'galaxy' }, ADA, games, ['--server http://localhost:1']);
  expect(summary).toContain('Ada forfeited 1 game (seed 0 as blue against Bob):');
  expect(summary).toContain('Endings: 1 lost (max-cycles), 1 forfeited\n');
  expect(botSummary({ game: 'galaxy' }, bob, games)).toMatch(/1 won by forfeit.* replay g1 /s);
  expect(summary).toMatch(/ replay g2 --at 70 --side blue --server http:\/\/localhost:1$/);
});
