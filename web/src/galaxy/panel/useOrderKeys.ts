import type { Planet } from '../../api/types.js';
import { attempt, notify } from '../../ui/notices.js';
import { useKeys } from '../../ui/useKeys.js';
import { fleetsAt, placeOf } from '../facts.js';
import { dispatchDraft } from '../orders/journeys.js';
import { useBridge } from '../useBridge.js';

const explain = (text: string) => notify({ text, tone: 'bad' });

/** A key acts on the planet that is open. Where it cannot, it says why. */
export function useOrderKeys(): void {
  const { table, galaxy, focus, commanding, compose } = useBridge();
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
    if (draft) compose(draft);
    else explain('You have no ships yet. Build some at a planet with a factory.');
  }

  const keys = {
    a: onPlanet(({ id }) => compose({ type: 'aid', planetId: id })),
    b: onPlanet(({ id }) => compose({ type: 'build', planetId: id })),
    x: onPlanet(({ id }) => compose({ type: 'demolish', planetId: id })),
    c: onFleet((fleetId) => attempt(table.order({ type: 'conquer', fleetId }))),
    f: onFleet((fleetId) => compose({ type: 'ships', fleetId })),
    d: dispatch,
  };
  useKeys(commanding ? keys : {});
}
