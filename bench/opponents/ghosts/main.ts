import { coldCosts, stretches, turnCosts } from './cost-parts.js';
import {
  difficulty,
  fleeingPlayers,
  masterAgainstPack,
  perfectPlayer,
  tournament,
} from './hunting-parts.js';

const parts = new Map([
  ['cost', () => turnCosts('pack', 0.5)],
  // This is the first part with `master`, since it needs screens that have no table yet.
  ['stretch', stretches],
  ['master-cost', () => turnCosts('master', 2)],
  ['cold', coldCosts],
  ['difficulty', difficulty],
  ['perfect', perfectPlayer],
  ['fleeing', fleeingPlayers],
  ['master', () => masterAgainstPack(false)],
  ['portals', () => masterAgainstPack(true)],
  ['tournament', tournament],
]);
const asked = process.argv.slice(2);
if (asked.every((name) => parts.has(name))) {
  for (const [name, run] of parts) if (asked.length === 0 || asked.includes(name)) run();
} else {
  console.error(
    `Name any of these parts, or none to run them all: ${[...parts.keys()].join(', ')}`,
  );
  process.exitCode = 2;
}
