import { type Stage, STAGES } from '../../../src/engine/galaxy/campaign.js';
import type { Doctrine } from '../../../src/engine/galaxy/computer/doctrine.js';
import { DOCTRINES } from '../../../src/engine/galaxy/computer/levels.js';
import { generateMap } from '../../../src/engine/galaxy/index.js';
import { type Figure, percent } from './figure.js';
import { type Game, percentWon, play } from './match.js';
import { PLAIN, SCRIPTS } from './scripts.js';

/** How many cycles pass between a challenger's orders, from a bot's pace to a beginner's. */
const PACES = [5, 10, 25, 50, 100, 200];

/** Nine ways to play, each at every pace. */
const CHALLENGERS = [PLAIN, ...Object.values(SCRIPTS), DOCTRINES.normal, DOCTRINES.hard].flatMap(
  (doctrine) => PACES.map((interval) => ({ ...doctrine, interval })),
);

/** Plays a stage as the server sets it: the challenger is red, and the computer orders last. */
function attempt(stage: Stage, doctrine: Doctrine, seed: number): Game {
  const map = stage.map ?? generateMap(stage.parameters);
  const computer = { doctrine: DOCTRINES[stage.level], seed: stage.parameters?.seed ?? 0 };
  return play(map, { doctrine, faction: 'red', seed }, { ...computer, faction: 'blue' }, false);
}

/** A stage is as easy as the share of the challengers who win it. */
function easeOf(stage: Stage, seed: number): number {
  return percentWon(CHALLENGERS.map((doctrine, i) => attempt(stage, doctrine, seed + i)));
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
