import type { Planet } from '../../api/types.js';
import { percent } from '../../ui/words.js';
import { useGalaxy } from '../GalaxyContext.js';
import { enemyOf } from '../selectors.js';

/** Says whose aid does not count in full in the planet's system, and why. */
export function FarAidNote({ planet: { aidPercent } }: { planet: Planet }) {
  const { you } = useGalaxy().galaxy;
  const [mine, theirs] = [aidPercent[you], aidPercent[enemyOf(you)]];
  if (mine === 100 && theirs === 100) return null;
  return (
    <small>
      {mine < 100 && <b>Your aid counts {percent(mine)} until you own a planet in this system. </b>}
      {theirs < 100 &&
        `Enemy aid counts ${percent(theirs)} until they own a planet in this system.`}
    </small>
  );
}
