import { Random } from '../../random.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Give } from './command.js';
import { Council } from './council.js';
import type { Doctrine } from './doctrine.js';

/** How many cycles a mood lasts. */
const SEASON = 400;

/** If a council is due, lets the doctrine's advisers speak in turn, and then spends what they agreed. */
export function follow(
  doctrine: Doctrine,
  galaxy: Galaxy,
  { faction, seed }: { faction: Faction; seed: number },
  give: Give,
): void {
  if (galaxy.outcome || galaxy.cycle % doctrine.interval !== 0) return;
  const random = new Random(seed, 'computer', faction, Math.floor(galaxy.cycle / SEASON));
  const council = new Council(galaxy, faction, inMood(doctrine, random), give);
  for (const advise of doctrine.advisers) advise(council);
  council.budget.settle();
}

/** Moods keep two equal computers from mirroring each other, and move a deadlocked war on. */
function inMood(doctrine: Doctrine, random: Random): Doctrine {
  const vary = (value: number) => value * (1 + random.between(-doctrine.whim, doctrine.whim) / 100);
  const { standingFleet, fleetShare, spite, intrigue } = doctrine;
  return {
    ...doctrine,
    standingFleet: vary(standingFleet),
    fleetShare: vary(fleetShare),
    spite: vary(spite),
    intrigue: vary(intrigue),
  };
}
