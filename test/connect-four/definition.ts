// A third game, written as any new one would be. Nothing in `src` knows of it.
import type { GameDefinition } from '../../src/engine/definition.js';
import { validate } from '../../src/engine/input/validate.js';
import { Random } from '../../src/engine/random.js';
import { gameOver, Refusal } from '../../src/engine/refusal.js';
import { saveClasses } from '../../src/engine/save/save.dto.js';
import { seedFields } from '../../src/engine/seed.js';
import { Action, COMMANDS, Setup, World } from './inputs.js';
import { drop, openColumns, other, PLAYERS, SIDES, sideToMove } from './rules.js';

function apply(state, side, command) {
  if (state.result) throw gameOver();
  if (command.type === 'drop') drop(state, side, command.column);
  else if (command.type === 'resign') state.result = { winner: other(side), endReason: 'resigned' };
  else state.result = { winner: command.winner ?? 'draw', endReason: command.reason };
  return state.result ? [state.result] : [];
}

function summarise({ state: { discs, result } }) {
  return { status: result ? 'finished' : 'playing', discs, winner: result?.winner ?? null };
}

// eslint-disable-next-line require-yield -- It has no long work to pause in.
function* create(settings) {
  const setup = validate(Setup, { name: 'Connect Four', seed: 1, ...settings });
  return { setup, world: { rows: 6 } };
}

export const CONNECT_FOUR: GameDefinition = {
  name: 'connect-four',
  collection: 'connect-four-games',
  rulesVersion: 1,
  sides: SIDES,
  inputs: { action: Action, ...saveClasses('connect-four', SIDES, Setup, World, COMMANDS) },
  resignation: { type: 'resign' },
  contests: [
    {
      sides: SIDES,
      isSymmetric: true,
      rankedBy: 'wins',
      opponents: Object.keys(PLAYERS),
      turns: {
        answer: Action,
        unit: 'disc',
        gradualEndings: [],
        measure: 'discs',
        progressOf: ({ discs }) => discs,
        lengthOf: () => 1,
        actionOf: ([{ column }]) => ({ column }),
      },
      plan: ({ name }, { playSeed, opponent }) =>
        create({ name, ...seedFields(playSeed), opponent }),
    },
  ],

  create,
  opponentOf: (setup) => setup.opponent,

  begin: ({ world }) => ({
    state: { ...world, columns: Array.from({ length: 7 }, () => []), discs: 0 },
    events: [],
  }),
  apply,
  momentOf: (state) => state.discs,
  resultOf: (state) => state.result,
  snapshot: (state) => structuredClone(state),
  restore: (_, snapshot) => structuredClone(snapshot),
  clone: (state) => structuredClone(state),

  onTurn: ({ state }) => [sideToMove(state)],
  *act(match, side, { column }) {
    yield;
    if (column === undefined) throw new Refusal('invalid-request', 'give a column');
    match.apply(side, { type: 'drop', column });
    return [];
  },
  *playBuiltIn(match, { side, level, seed }) {
    if (side !== sideToMove(match.state)) return;
    yield;
    const column = PLAYERS[level](match.state, side, new Random(seed, 'drop', match.at));
    match.apply(side, { type: 'drop', column });
  },

  view: (position, you) => ({
    ...summarise(position),
    you,
    columns: structuredClone(position.state.columns),
    openColumns: openColumns(position.state),
  }),
  summarise,
  reportsOf: (result) =>
    SIDES.map((side) => ({ side, type: 'game.ended', text: 'The game is over.', data: result })),
  estimateBytes: () => 2000,
};
