import { useState } from 'react';
import type { Building, Planet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Choice } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { useGalaxy } from '../GalaxyContext.js';
import { usePlanetDetail } from './usePlanetDetail.js';

/** Offers the buildings that the server would let go, and gives its reason for each of the others. */
export function Demolish({ planet, onClose }: { planet: Planet; onClose: () => void }) {
  const { session } = useGalaxy();
  const { data, error } = usePlanetDetail(planet);
  const [picked, pick] = useState<Building>();
  const title = `Demolish on ${planet.name}`;
  if (!data && !error) return null;

  const standing = data?.demolishOptions.filter(({ building }) => planet.buildings[building]) ?? [];
  const allowed = standing.filter(({ refusal }) => !refusal).map(({ building }) => building);
  const reasons = new Set(standing.flatMap(({ refusal }) => refusal?.detail ?? []));
  const building = allowed.find((each) => each === picked) ?? allowed.at(-1);
  const options = allowed.map((value) => ({
    value,
    label: `${session.nameOf(value)} (${planet.buildings[value]})`,
  }));

  return (
    <Dialog title={title} onClose={onClose}>
      <ErrorMessage error={error} />
      {building ? (
        <Form
          submit="Demolish one"
          look="danger"
          action={() =>
            session.order({ type: 'demolish', planetId: planet.id, building }).then(onClose)
          }
        >
          <Choice label="Building" options={options} value={building} onChange={pick} first />
          <p className="dim">
            Its slot is free at once. So are the materials that a factory or a defence took.
          </p>
        </Form>
      ) : (
        <p>Nothing here can be demolished.</p>
      )}
      {reasons.size > 0 && <small>{[...reasons].join(' ')}</small>}
    </Dialog>
  );
}
