import { Dialog } from '../../ui/Dialog.js';
import { planetOf } from '../selectors.js';
import { type OrderDraft, useGalaxy } from '../GalaxyContext.js';
import { Aid } from './Aid.js';
import { Catalogue } from './Catalogue.js';
import { Conquer } from './Conquer.js';
import { Demolish } from './Demolish.js';
import { Dispatch } from './Dispatch.js';
import { Ships } from './Ships.js';

/** The game keeps running behind the dialog, so each render looks up the fleet or planet again. */
export function OrderDialog({ draft }: { draft: OrderDraft }) {
  const { galaxy, openOrder } = useGalaxy();
  const close = () => openOrder(null);

  const fleet = galaxy.fleets.find(({ id }) => 'fleetId' in draft && id === draft.fleetId);
  if ('fleetId' in draft && !fleet) {
    return (
      <Dialog title="The fleet is gone" onClose={close}>
        <p>It has no ships left.</p>
      </Dialog>
    );
  }
  if (draft.type === 'ships') return fleet && <Ships fleet={fleet} onClose={close} />;

  const planet = planetOf(galaxy, draft.planetId);
  if (!planet) return null;
  switch (draft.type) {
    case 'aid':
      return <Aid planet={planet} materials={draft.materials} onClose={close} />;
    case 'build':
      return <Catalogue planet={planet} onClose={close} />;
    case 'demolish':
      return <Demolish planet={planet} onClose={close} />;
    case 'dispatch':
      return fleet && <Dispatch fleet={fleet} goal={planet} onClose={close} />;
    case 'conquer':
      return fleet && <Conquer fleet={fleet} planet={planet} onClose={close} />;
  }
}
