import { useState } from 'react';
import type { Fleet, Order } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Confirm } from '../../ui/Confirm.js';
import { Dialog } from '../../ui/Dialog.js';
import { Checkbox } from '../../ui/fields.js';
import { Meter } from '../../ui/Meter.js';
import { useAction } from '../../ui/useAction.js';
import { count, figure } from '../../ui/words.js';
import { fleetName, fleetsOf, heldOnlyBy } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';

/** The dialog in which the player picks ships of a fleet to rearrange or scrap. In flight they can only be scrapped. */
export function Ships({ fleet, onClose }: { fleet: Fleet; onClose: () => void }) {
  const { session, galaxy } = useGalaxy();
  const [picked, setPicked] = useState<string[]>([]);
  const [scrapping, setScrapping] = useState(false);
  const { run, error } = useAction((order: Order) => session.order(order).then(onClose));

  const all = fleet.ships.map(({ id }) => id);
  const shipIds = all.filter((id) => picked.includes(id));
  const chosen = { fleetId: fleet.id, shipIds };
  const none = shipIds.length === 0;
  const otherFleets = fleetsOf(galaxy, galaxy.you).filter(
    (other) => other.id !== fleet.id && other.planetId === fleet.planetId,
  );
  const transfers = [
    { label: 'Split off', toFleetId: undefined },
    { label: 'Move to the rear', toFleetId: fleet.id },
    ...otherFleets.map((other) => ({
      label: `Merge into ${fleetName(other).toLowerCase()}`,
      toFleetId: other.id,
    })),
  ];

  if (scrapping && !none) {
    const givenUp = shipIds.length === all.length && heldOnlyBy(galaxy, fleet);
    return (
      <Confirm
        title={`Scrap ${count(shipIds.length, 'ship')}?`}
        verb="Scrap"
        // The form is gone as soon as its ships are, so it cannot close the dialog itself.
        action={() => session.order({ type: 'scrap', ...chosen }).then(onClose)}
        onClose={onClose}
      >
        Scrapped ships are gone for good, and their materials are free at once.
        {givenUp && <b> With no ship left there, you give up {givenUp.name}.</b>}
      </Confirm>
    );
  }
  return (
    <Dialog title={`Ships of ${fleetName(fleet).toLowerCase()}`} onClose={onClose}>
      <Checkbox
        label="All ships"
        value={shipIds.length === all.length}
        onChange={(on) => setPicked(on ? all : [])}
        first
      />
      <ul className="ships">
        {fleet.ships.map(({ id, type, endurance, maxEndurance }) => (
          <li key={id}>
            <Checkbox
              label={session.nameOf(type)}
              value={picked.includes(id)}
              onChange={(on) => setPicked(on ? [...picked, id] : picked.filter((o) => o !== id))}
            />
            <Meter share={endurance / maxEndurance} />
            <small>
              {figure(endurance)} of {figure(maxEndurance)}
            </small>
          </li>
        ))}
      </ul>
      <small>
        They take hits in this order.
        {fleet.journey && ' Until they arrive, they cannot be split off, moved or merged.'}
      </small>
      <ErrorMessage error={error} />
      <div className="row">
        {!fleet.journey &&
          transfers.map(({ label, toFleetId }) => (
            <Button
              key={label}
              disabled={none}
              onClick={() => run({ type: 'transfer', ...chosen, toFleetId })}
            >
              {label}
            </Button>
          ))}
        <Button look="danger" disabled={none} onClick={() => setScrapping(true)}>
          Scrap
        </Button>
      </div>
    </Dialog>
  );
}
