import { Dialog } from '../../ui/Dialog.js';
import { planetOf } from '../selectors.js';
import { type OrderDraft, useGalaxy } from '../GalaxyContext.js';
import { Aid } from './Aid.js';
import { Catalogue } from './Catalogue.js';
import { Demolish } from './Demolish.js';
import { Dispatch } from './Dispatch.js';
import { Ships } from './Ships.js';

/** The game keeps running behind the dialog, so each render looks up the fleet or planet again. */
export function OrderDialog({ draft }: { draft: OrderDraft }) {
  const { galaxy, openOrder } = useGalaxy();
  const close = () => openOrder(null);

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
  if (!planet) return null;
  if (draft.type === 'aid')
    return <Aid planet={planet} materials={draft.materials} onClose={close} />;
  const PlanetOrder = draft.type === 'build' ? Catalogue : Demolish;
  return <PlanetOrder planet={planet} onClose={close} />;
}
