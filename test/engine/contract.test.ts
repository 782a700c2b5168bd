// What every game's definition must do. A new game needs a row in `CASES`.
import { GALAXY } from '../../src/engine/galaxy/definition.js';
import { GAMES } from '../../src/engine/games.js';
import { validate } from '../../src/engine/input/validate.js';
import { Match } from '../../src/engine/match.js';
import { createMatch } from '../../src/engine/new-match.js';
import { MAZE } from '../../src/engine/maze/definition.js';
import { DIRECTIONS } from '../../src/engine/maze/moves.js';
import { Random } from '../../src/engine/random.js';
import { Refusal } from '../../src/engine/refusal.js';
import { loadMatch } from '../../src/engine/save/replay-save.js';
import { saveMatch } from '../../src/engine/save/save-writer.js';
import { runToEnd } from '../../src/engine/steps.js';
import { CONNECT_FOUR } from '../connect-four/definition.js';

const SEEDS = [1, 2, 3];
const TURNS = 25;

const maze = {
  game: MAZE,
  legal: ({ legalMoves, toMove, you }, random) =>
    you === 'ghosts'
      ? { ghosts: toMove.map(() => random.pick(DIRECTIONS)) }
      : { move: random.pick(legalMoves) },
  refused: ({ legalMoves, you }) =>
    you === 'ghosts'
      ? [{ ghosts: [] }, { move: 'up' }]
      : DIRECTIONS.filter((move) => !legalMoves.includes(move)).map((move) => ({ move })),
};

const galaxy = {
  game: GALAXY,
  legal: ({ factions, planets, you }, random) => ({
    orders: [
      { type: 'build', planetId: factions[you].capitalId, item: 'dart', queue: true },
      { type: 'aid', planetId: random.pick(planets).id, materials: random.between(1, 50) },
    ],
  }),
  // Refused orders are skipped, and the turn still ends.
  refused: () => [{ orders: [{ type: 'conquer', fleetId: 'none' }, { type: 'sing' }] }],
  refusalEndsTurn: true,
};
const inTurns = { systems: 2, clock: { mode: 'lockstep', cyclesPerTurn: 5 } };
const duel = { ...inTurns, opponent: { kind: 'player' } };

const connectFour = {
  game: CONNECT_FOUR,
  legal: ({ openColumns }, random) => ({ column: random.pick(openColumns) }),
  refused: () => [{}],
};

const CASES = Object.entries({
  'a maze with ghosts': { ...maze, settings: { startScreen: 3, ghostStrategy: 'chase' } },
  'a maze with two seats': { ...maze, settings: { startScreen: 3, ghostStrategy: 'bot' } },
  'a maze with a built-in player': {
    ...maze,
    settings: { startScreen: 3, playerStrategy: 'greedy' },
  },
  'a galaxy against the computer': { ...galaxy, settings: inTurns },
  'an open duel of galaxies': { ...galaxy, settings: duel },
  'a duel under fog': { ...galaxy, settings: { ...duel, visibility: 'fog' }, isSecret: true },
  'Connect Four against the computer': { ...connectFour, settings: { opponent: 'greedy' } },
  'Connect Four between two people': { ...connectFour, settings: {} },
});

it('has a case for every game', () => {
  expect(CASES.map(([, { game }]) => game)).toEqual(expect.arrayContaining(GAMES));
});

describe.each(CASES)('%s', (_, { game, settings, legal, refused, refusalEndsTurn, isSecret }) => {
  const asJson = (value) => JSON.parse(JSON.stringify(value));
  const stateOf = (match) => asJson(game.snapshot(match.state));
  const sidesOf = (match) => match.seats.map(({ side }) => side);
  const viewsOf = (match) => asJson(sidesOf(match).map((side) => match.view(side)));

  /** Plays one turn, which depends only on how the match stands. */
  function playTurn(match) {
    const [side] = match.waitingFor;
    const random = new Random(match.start.setup.seed, side, match.at);
    const action = validate(game.inputs.action, legal(match.view(side), random));
    return runToEnd(match.play(side, action));
  }

  /** Yields a match of each seed before each of its turns. */
  function* positions() {
    for (const seed of SEEDS) {
      const match = createMatch(game, { ...settings, seed });
      for (let turn = 0; turn < TURNS && !match.result; turn++) {
        yield match;
        playTurn(match);
      }
    }
  }

  it('waits only for people who have a seat, and moves on when they play', () => {
    const moments = new Set();
    for (const match of positions()) {
      moments.add(match.at);
      expect(match.waitingFor).not.toEqual([]);
      for (const side of match.waitingFor) expect(match.seat(side).kind).toBe('person');
    }
    expect(moments.size).toBeGreaterThan(4);
  });

  it('replays from its save file to the state that was played', () => {
    for (const match of positions()) {
      const file = saveMatch(match);
      const loaded = loadMatch(game, file);
      expect(stateOf(loaded)).toEqual(stateOf(match));
      expect(viewsOf(loaded)).toEqual(viewsOf(match));
      expect(saveMatch(loaded)).toBe(file);
    }
  });

  it('has clones that are independent, and that play alike', () => {
    for (const match of positions()) {
      const [before, waitingFor] = [saveMatch(match), match.waitingFor];
      const [one, other] = [match.clone(), match.clone()];
      playTurn(one);
      expect([saveMatch(match), match.waitingFor]).toEqual([before, waitingFor]);
      playTurn(other);
      expect([saveMatch(other), other.takeReports()]).toEqual([saveMatch(one), one.takeReports()]);
    }
  });

  it('restores from a snapshot a state that plays on alike', () => {
    for (const match of positions()) {
      const state = game.restore(match.start, stateOf(match));
      const [played, restored] = [match.clone(), new Match(game, { ...match.clone(), state })];
      expect(viewsOf(restored)).toEqual(viewsOf(played));
      for (const each of [played, restored]) playTurn(each);
      expect(stateOf(restored)).toEqual(stateOf(played));
    }
  });

  it('is not changed by an action that is refused', () => {
    let tried = 0;
    for (const match of positions()) {
      const [side] = match.waitingFor;
      for (const action of refused(match.view(side))) {
        const [copy, expected] = [match.clone(), match.clone()];
        if (refusalEndsTurn) runToEnd(expected.play(side, {}));
        expect(refusalsOf(() => runToEnd(copy.play(side, action)))).not.toEqual([]);
        expect([saveMatch(copy), copy.waitingFor]).toEqual([
          saveMatch(expected),
          expected.waitingFor,
        ]);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(4);
  });

  it('refuses a side that is not on turn, and every side after the end', () => {
    for (const source of positions()) {
      const match = source.clone();
      const codesOf = (side) =>
        refusalsOf(() => runToEnd(match.play(side, {}))).map(({ code }) => code);
      for (const side of sidesOf(match).filter((each) => !match.waitingFor.includes(each))) {
        expect(codesOf(side)).toEqual(['wrong-moment']);
      }
      match.resign(game.sides[0]);
      for (const side of sidesOf(match)) expect(codesOf(side)).toEqual(['game-over']);
    }
  });

  it.each(['resigned', 'timeout', 'stopped'])(
    'ends as %s, tells of it, and replays so',
    (reason) => {
      const match = createMatch(game, { ...settings, seed: 1 });
      if (reason === 'resigned') match.resign(game.sides[0]);
      else match.end({ reason, winner: game === MAZE ? undefined : game.sides[1] });
      const isDrawn = reason === 'stopped' && match.start.world.ghostsHaveSeat;
      expect(match.result).toMatchObject({
        winner: isDrawn ? 'draw' : game.sides[1],
        endReason: reason,
      });
      expect(match.takeReports().map(({ type }) => type)).toContain('game.ended');
      expect(loadMatch(game, saveMatch(match)).result).toEqual(match.result);
    },
  );

  it('gives views that later turns do not change', () => {
    for (const source of positions()) {
      const match = source.clone();
      const views = sidesOf(match).map((side) => match.view(side));
      const before = asJson(views);
      playTurn(match);
      expect(asJson(views)).toEqual(before);
    }
  });

  it(`${isSecret ? 'hides' : 'shows'} what one side has played from the views of all`, () => {
    const match = createMatch(game, { ...settings, seed: 1 });
    expect(game.hasSecrets?.(match.start.world) ?? false).toBe(isSecret ?? false);
    const [own, ...others] = viewsOf(match);
    playTurn(match);
    const [ownAfter, ...othersAfter] = viewsOf(match);
    expect(ownAfter).not.toEqual(own);
    for (const [index, view] of othersAfter.entries()) {
      (isSecret ? expect(view) : expect(view).not).toEqual(others[index]);
    }
  });

  it('plays to the end by itself when every seat is built in', () => {
    const match = createMatch(game, { ...settings, seed: 1 });
    for (const seat of match.seats) {
      const { opponents } =
        game.contests.find(({ sides }) => sides[1] === seat.side) ?? game.contests[0];
      Object.assign(seat, { kind: 'computer', level: opponents[game === MAZE ? 0 : 1] });
    }
    runToEnd(match.playOn());
    expect(match.result).toBeDefined();
  });
});

/** The refusals of an action, whether they are returned or thrown. */
function refusalsOf(play) {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error];
  }
}
