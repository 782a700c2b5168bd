import type { GalaxyEvent } from '../events.js';
import type { Galaxy } from '../galaxy.js';
import { battles } from './battles.js';
import { construction } from './construction.js';
import { loyalty } from './loyalty.js';
import { movement } from './movement.js';
import { ownership } from './ownership.js';
import { repair } from './repair.js';
import { shortage } from './shortage.js';
import { victory } from './victory.js';
import { warnings } from './warnings.js';

/** A step does its part for the whole galaxy, and adds what happened to the cycle's events. */
type Step = (galaxy: Galaxy, events: GalaxyEvent[]) => void;

/** G37: the steps of a cycle, in order. */
export const STEPS: readonly Step[] = [
  shortage,
  movement,
  battles,
  loyalty,
  ownership,
  construction,
  repair,
  warnings,
  victory,
];
