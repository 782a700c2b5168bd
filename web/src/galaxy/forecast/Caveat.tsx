import type { Planet } from '../../api/types.js';
import { useGalaxy } from '../GalaxyContext.js';
import { lastSeenText } from '../sight.js';

/** Says what a forecast for this planet cannot know. */
export function Caveat({ planet }: { planet: Planet }) {
  const { galaxy } = useGalaxy();
  const lastSeen = lastSeenText([planet], galaxy);
  return (
    <small>
      If nobody gives another order.
      {galaxy.visibility === 'sealed' && ' The enemy’s sealed orders are not counted.'}
      {galaxy.visibility === 'fog' &&
        ' Sealed orders, and fleets and mines that you cannot see, are not counted.'}
      {lastSeen && (
        <b>
          {' '}
          {planet.name} was last {lastSeen}.
        </b>
      )}
    </small>
  );
}
