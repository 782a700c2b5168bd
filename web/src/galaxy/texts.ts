import type { Galaxy } from '../api/types.js';
import { hrefOf } from '../app/routes.js';
import type { Outcome } from '../game/Ending.js';
import type { Manual } from '../game/Help.js';
import { figure } from '../ui/words.js';
import { fleetsOf, owns, shipCount } from './facts.js';

export const MANUAL: Manual = {
  keys: [
    ['1 … 9 0', 'Open a system, or a planet in it'],
    ['Esc G', 'One screen out; the whole galaxy'],
    ['H E P', 'Your capital; the enemy’s; your next planet'],
    ['← ↑ → ↓', 'Pan'],
    ['+ -', 'Zoom'],
    ['B X', 'Build; demolish'],
    ['A', 'Send aid'],
    ['D C', 'Dispatch a fleet; conquer'],
    ['F', 'Split, merge or scrap ships'],
    ['Space', 'Pause and resume, or step one cycle'],
    ['[ ]', 'Slower, faster'],
    ['N', 'Lock-step: run to the next event'],
  ],
  rules: [
    'You win by taking the enemy capital, by force or by loyalty. You lose when yours is taken.',
    'Materials are a capacity. Mines supply them, and every ship, factory, defence and shipment of aid ties some up for as long as it exists. Factories speed up building, and ships need one.',
    'A planet belongs to the side that has more than 75% of its loyalty. Aid raises your share a little every cycle. The ring around a planet shows that share, with marks at 25% and 75%.',
    'A fleet attacks an enemy planet on arrival, and a neutral one when ordered to. A conquered planet is in rebellion and yields nothing until its loyalty passes 75%, so keep a ship there.',
    'Attackers fight with their attack, and defenders with their defence. Damaged ships mend at your own planets.',
  ],
};

function reasonOf({ endReason }: Galaxy, won: boolean): string {
  switch (endReason) {
    case 'capital-conquered':
      return won ? 'You have conquered the enemy capital.' : 'Your capital has been conquered.';
    case 'capital-defected':
      return won ? 'The enemy capital has come over to you.' : 'Your capital has changed sides.';
    case 'both-capitals-taken':
      return 'Both capitals fell in the same cycle.';
    case 'max-cycles':
      return 'The last cycle has passed, and both capitals stand.';
    case 'resigned':
      return won ? 'The enemy resigned.' : 'You resigned.';
    case 'timeout':
      return won ? 'The enemy ran out of time.' : 'You ran out of time.';
    default:
      return 'The war is over.';
  }
}

export function outcomeOf(galaxy: Galaxy): Outcome | null {
  const { winner, you, planets } = galaxy;
  if (galaxy.status !== 'finished') return null;
  const won = winner === you;
  return {
    verdict: won ? 'Victory' : winner === 'draw' ? 'Draw' : 'Defeat',
    reason: reasonOf(galaxy, won),
    figures: {
      Cycles: figure(galaxy.cycle),
      Planets: `${planets.filter((planet) => owns(you, planet)).length} of ${planets.length}`,
      Ships: figure(shipCount(fleetsOf(galaxy, you))),
    },
    next: galaxy.stage
      ? { label: 'Back to the campaign', href: hrefOf({ page: 'campaign' }) }
      : { label: 'New galaxy', href: hrefOf({ page: 'new-galaxy' }) },
  };
}
