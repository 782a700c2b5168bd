import { useState } from 'react';
import { type Building, BUILDINGS, type Planet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choice } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { useBridge } from '../useBridge.js';

export function Demolish({ planet, onClose }: { planet: Planet; onClose: () => void }) {
  const { table } = useBridge();
  const [building, setBuilding] = useState<Building>(
    BUILDINGS.findLast((kind) => planet.buildings[kind] > 0) ?? 'mine',
  );
  const options = BUILDINGS.map((value) => ({
    value,
    label: `${table.nameOf(value)} (${planet.buildings[value]})`,
  }));
  const demolish = () => table.order({ type: 'demolish', planetId: planet.id, building });
  return (
    <Dialog title={`Demolish on ${planet.name}`} onClose={onClose}>
      <Form submit="Demolish one" look="danger" action={demolish} onDone={onClose}>
        <Choice label="Building" options={options} value={building} onChange={setBuilding} first />
        <p className="dim">
          Its slot is free at once. So are the materials that a factory or a defence took.
        </p>
      </Form>
    </Dialog>
  );
}
