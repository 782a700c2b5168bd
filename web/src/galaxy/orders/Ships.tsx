import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Fleet, Order } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Complaint } from '../../ui/Complaint.js';
import { Dialog } from '../../ui/Dialog.js';
import { Tick } from '../../ui/fields.js';
import { Meter } from '../../ui/Meter.js';
import { figure } from '../../ui/words.js';
import { fleetName, fleetsOf } from '../facts.js';
import { useBridge } from '../useBridge.js';

/** Splitting, merging and scrapping: pick ships, then say where they go. */
export function Ships({ fleet, onClose }: { fleet: Fleet; onClose: () => void }) {
  const { table, galaxy } = useBridge();
  const [picked, setPicked] = useState<string[]>([]);
  const { mutate, error } = useMutation({
    mutationFn: (order: Order) => table.order(order),
    onSuccess: onClose,
  });

  const all = fleet.ships.map(({ id }) => id);
  const shipIds = all.filter((id) => picked.includes(id));
  const chosen = { fleetId: fleet.id, shipIds };
  const none = shipIds.length === 0;
  const neighbours = fleetsOf(galaxy, galaxy.you).filter(
    (other) => other.id !== fleet.id && other.planetId === fleet.planetId,
  );

  return (
    <Dialog title={`Ships of ${fleetName(fleet).toLowerCase()}`} onClose={onClose}>
      <Tick
        label="All ships"
        value={shipIds.length === all.length}
        onChange={(on) => setPicked(on ? all : [])}
        first
      />
      <ul className="ships">
        {fleet.ships.map(({ id, type, endurance, maxEndurance }) => (
          <li key={id}>
            <Tick
              label={table.nameOf(type)}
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
      <Complaint error={error} />
      <div className="row">
        <Button disabled={none} onClick={() => mutate({ type: 'transfer', ...chosen })}>
          Split off
        </Button>
        {neighbours.map((other) => (
          <Button
            key={other.id}
            disabled={none}
            onClick={() => mutate({ type: 'transfer', ...chosen, toFleetId: other.id })}
          >
            Merge into {fleetName(other).toLowerCase()}
          </Button>
        ))}
        <Button look="danger" disabled={none} onClick={() => mutate({ type: 'scrap', ...chosen })}>
          Scrap
        </Button>
      </div>
    </Dialog>
  );
}
