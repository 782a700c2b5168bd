import type { Planet } from '../../api/types.js';
import { attempt, notify } from '../../ui/notices.js';
import { useKeys } from '../../ui/useKeys.js';
import { fleetsAt, placeOf } from '../selectors.js';
import { dispatchDraft } from '../orders/journeys.js';
import { useGalaxy } from '../GalaxyContext.js';

const explain = (text: string) => notify({ text, tone: 'bad' });

/** Binds the order keys to the open planet. A key that cannot act shows a notice that says why. */
export function useOrderKeys(): void {
  const { session, galaxy, focus, canOrder, openOrder } = useGalaxy();
  const { planet } = placeOf(galaxy, focus);

  const onPlanet = (act: (planet: Planet) => void) => () =>
    planet ? act(planet) : explain('Open a planet first. H opens your capital.');

  const onFleet = (act: (fleetId: string) => void) =>
    onPlanet((here) => {
      const [fleet] = fleetsAt(galaxy, here, galaxy.you);
      if (fleet) act(fleet.id);
      else explain(`You have no fleet at ${here.name}.`);
    });

  function dispatch() {
    const draft = dispatchDraft(galaxy, planet);
    if (draft) openOrder(draft);
    else explain('You have no ships yet. Build some at a planet with a factory.');
  }

  const keys = {
    a: onPlanet(({ id }) => openOrder({ type: 'aid', planetId: id })),
    b: onPlanet(({ id }) => openOrder({ type: 'build', planetId: id })),
    x: onPlanet(({ id }) => openOrder({ type: 'demolish', planetId: id })),
    c: onFleet((fleetId) => attempt(session.order({ type: 'conquer', fleetId }))),
    f: onFleet((fleetId) => openOrder({ type: 'ships', fleetId })),
    d: dispatch,
  };
  useKeys(canOrder ? keys : {});
}
