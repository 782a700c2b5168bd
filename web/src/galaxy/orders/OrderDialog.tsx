import { Dialog } from '../../ui/Dialog.js';
import { planetOf } from '../facts.js';
import { type Draft, useBridge } from '../useBridge.js';
import { Aid } from './Aid.js';
import { Catalogue } from './Catalogue.js';
import { Demolish } from './Demolish.js';
import { Dispatch } from './Dispatch.js';
import { Ships } from './Ships.js';

const PLANET_ORDERS = { build: Catalogue, aid: Aid, demolish: Demolish };

/** The galaxy runs on behind the dialog, so its subject is looked up afresh and may be gone. */
export function OrderDialog({ draft }: { draft: Draft }) {
  const { galaxy, compose } = useBridge();
  const close = () => compose(null);

  if ('fleetId' in draft) {
    const fleet = galaxy.fleets.find(({ id }) => id === draft.fleetId);
    if (!fleet) {
      return (
        <Dialog title="The fleet is gone" onClose={close}>
          <p>It has no ships left.</p>
        </Dialog>
      );
    }
    return draft.type === 'ships' ? (
      <Ships fleet={fleet} onClose={close} />
    ) : (
      <Dispatch fleet={fleet} planetId={draft.planetId} onClose={close} />
    );
  }

  const planet = planetOf(galaxy, draft.planetId);
  const PlanetOrder = PLANET_ORDERS[draft.type];
  return planet && <PlanetOrder planet={planet} onClose={close} />;
}
