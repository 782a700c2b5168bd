import type { Galaxy } from '../api/types.js';
import { count, figure } from '../ui/words.js';
import { useGalaxy } from './GalaxyContext.js';
import { enemyOf, totalsOf } from './selectors.js';

/** The note shows during this many cycles before the last one. */
const WARNING_CYCLES = 500;

/** Says that the last cycle is near, and who would win if it came now. */
export function LastCycleNote() {
  const { session, galaxy, present } = useGalaxy();
  const left = galaxy.setup.maxCycles - galaxy.cycle;
  if (left > WARNING_CYCLES || !present || galaxy.status !== 'playing') return null;

  const when = `In ${count(left, 'cycle')}`;
  return (
    <p className="advice last-cycle">
      {session.rules.outputDecides
        ? `${when} the greater output wins. ${leadText(galaxy)}`
        : `${when} the war ends in a draw.`}
    </p>
  );
}

function leadText(galaxy: Galaxy): string {
  const mine = totalsOf(galaxy, galaxy.you).output;
  const theirs = totalsOf(galaxy, enemyOf(galaxy.you)).output;
  const standing = mine === theirs ? 'It is level' : mine > theirs ? 'You lead' : 'You trail';
  const doubt = galaxy.visibility === 'fog' ? ', as far as you know' : '';
  return `${standing}, ${figure(mine)} to ${figure(theirs)}${doubt}.`;
}
