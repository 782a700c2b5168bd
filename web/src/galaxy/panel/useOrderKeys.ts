import type { Planet } from '../../api/types.js';
import { notify } from '../../ui/notices.js';
import { useKeys } from '../../ui/useKeys.js';
import { fleetsAt, fleetsOf, placeOf } from '../selectors.js';
import { conquestOf, dispatchDraft } from '../orders/journeys.js';
import { useGalaxy } from '../GalaxyContext.js';

const explain = (text: string) => notify({ text, tone: 'bad' });

/** Binds the order keys to the open planet. A key that cannot act shows a notice that says why. */
export function useOrderKeys(): void {
  const { galaxy, focus, canOrder, openOrder } = useGalaxy();
  const { planet } = placeOf(galaxy, focus);

  const onPlanet = (act: (planet: Planet) => void) => () =>
    planet ? act(planet) : explain('Open a planet first. H opens your capital.');

  function conquer(here: Planet) {
    const fleets = fleetsAt(galaxy, here, galaxy.you);
    const [draft] = fleets.flatMap((fleet) => conquestOf(galaxy, fleet) ?? []);
    if (draft) openOrder(draft);
    else if (here.status !== 'neutral') explain(`${here.name} is not neutral.`);
    else explain(`You have no idle fleet at ${here.name}.`);
  }

  function listShips(here: Planet) {
    const fleet =
      fleetsAt(galaxy, here, galaxy.you)[0] ??
      fleetsOf(galaxy, galaxy.you).find(({ journey }) => journey?.toPlanetId === here.id);
    if (fleet) openOrder({ type: 'ships', fleetId: fleet.id });
    else explain(`You have no fleet at ${here.name}, and none is bound for it.`);
  }

  function dispatch() {
    const draft = dispatchDraft(galaxy, planet);
    if (draft) openOrder(draft);
    else explain('You have no ships yet. Build some at a planet with a factory.');
  }

  const keys = {
    a: onPlanet(({ id }) => openOrder({ type: 'aid', planetId: id })),
    b: onPlanet(({ id }) => openOrder({ type: 'build', planetId: id })),
    x: onPlanet(({ id }) => openOrder({ type: 'demolish', planetId: id })),
    c: onPlanet(conquer),
    f: onPlanet(listShips),
    d: dispatch,
  };
  useKeys(canOrder ? keys : {});
}
