import { type Stage, STAGES } from '../../../src/engine/galaxy/campaign.js';
import { STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { generateMap } from '../../../src/engine/galaxy/index.js';
import { byScript } from './adversaries/family.js';
import { SCRIPTS } from './adversaries/scripts.js';
import { type Figure, percent } from './figure.js';
import { byLevel, byStrategy, type Game, percentWon, play, type Player } from './match.js';
import { PLAIN, VARIANTS } from './variants.js';

/** How many cycles pass between a challenger's orders, from a bot's pace to a beginner's. */
const PACES = [2, 5, 10, 25, 50, 100, 200];

const CONFIGS = [
  PLAIN,
  ...Object.values(VARIANTS),
  STRATEGIES.normal,
  STRATEGIES.hard,
  STRATEGIES.master,
];

const SCRIPT_NAMES = [
  'aid only',
  'aid rush',
  'raiders',
  'small raiders',
  'ship rush',
  'big fleet',
  'turtle',
  'colonist',
  'pirate',
  'besieger',
  'ambush',
] as const;

/** The variants, the levels and some scripts, each at every pace. */
const CHALLENGERS: Player[] = PACES.flatMap((pace) => [
  ...CONFIGS.map((config) => byStrategy({ ...config, interval: pace })),
  ...SCRIPT_NAMES.map((name) => SCRIPTS[name]).map(({ family, numbers }) =>
    byScript({ family, numbers: { ...numbers, pace } }),
  ),
]);

/** A stage has a far later last cycle than a tournament's game. */
const STAGE = { maxCycles: 5000 };

/** Plays a stage as the server sets it: the challenger is red, and the computer orders last. */
function attempt(stage: Stage, challenger: Player, seed: number): Game {
  const map = stage.map ?? generateMap(stage.parameters);
  const computer = byLevel(stage.level)({ faction: 'blue', seed: stage.parameters?.seed ?? 0 });
  return play(map, [challenger({ faction: 'red', seed }), computer], 'red', STAGE);
}

/** A stage is as easy as the share of the challengers who win it. */
function easeOf(stage: Stage, seed: number): number {
  return percentWon(CHALLENGERS.map((challenger, i) => attempt(stage, challenger, seed + i)));
}

export function* campaign(seeds: readonly number[]): Generator<Figure> {
  let before = Infinity;
  for (const stage of STAGES) {
    const ease = easeOf(stage, seeds[0]!);
    const text = before === Infinity ? 'some' : 'some, but fewer';
    yield {
      name: `${stage.name} (${stage.level})`,
      measured: percent(ease),
      target: { text, isMet: ease > 0 && ease < before },
    };
    before = ease;
  }
}
