import { useState } from 'react';
import type { Fleet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Select, Tick } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { count, figure } from '../../ui/words.js';
import { fleetName, fleetsOf, nearest, planetsIn, standingOf, whereabouts } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { Forecast } from './Forecast.js';
import { cyclesTo } from './journeys.js';

interface Props {
  fleet: Fleet;
  planetId: string | undefined;
  onClose: () => void;
}

export function Dispatch({ fleet, planetId, onClose }: Props) {
  const { table, galaxy, compose } = useBridge();
  const { you, cycle } = galaxy;
  const [conquest, setConquest] = useState(true);
  const elsewhere = galaxy.planets.filter(({ id }) => id !== fleet.planetId);
  // Chosen once: the nearest planet changes as a fleet flies, and the form must hold still.
  const [suggested] = useState(() => {
    const foreign = elsewhere.filter(({ controller }) => controller !== you);
    return nearest(foreign, fleet)?.id;
  });
  const goal = elsewhere.find(({ id }) => id === (planetId ?? suggested)) ?? elsewhere[0];
  if (!goal) return null;

  const cycles = cyclesTo(goal, fleet, cycle);
  const conquer = conquest && goal.status === 'neutral';
  const draft = { type: 'dispatch', fleetId: fleet.id, planetId: goal.id } as const;

  return (
    <Dialog title="Dispatch a fleet" onClose={onClose}>
      <Form submit="Dispatch" action={() => table.order({ ...draft, conquer })} onDone={onClose}>
        <Select
          label="Fleet"
          value={fleet.id}
          onChange={(fleetId) => compose({ ...draft, fleetId })}
        >
          {fleetsOf(galaxy, you).map((each) => (
            <option key={each.id} value={each.id}>
              {fleetName(each)}: {count(each.ships.length, 'ship')} {whereabouts(galaxy, each)}
            </option>
          ))}
        </Select>
        <Select
          label="Destination"
          value={goal.id}
          onChange={(id) => compose({ ...draft, planetId: id })}
          first
        >
          {galaxy.systems.map((system) => (
            <optgroup key={system.id} label={system.name}>
              {planetsIn(galaxy, system).map((planet) => (
                <option key={planet.id} value={planet.id} disabled={planet.id === fleet.planetId}>
                  {planet.name} · {standingOf(planet, you).toLowerCase()}
                  {planet.capitalOf && ', capital'} ·{' '}
                  {count(cyclesTo(planet, fleet, cycle), 'cycle')}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        {goal.status === 'neutral' && (
          <Tick label="Conquer it on arrival" value={conquest} onChange={setConquest} />
        )}
        <p>
          Arrives in <b>{count(cycles, 'cycle')}</b>, at cycle {figure(cycle + cycles)}.
        </p>
        <Forecast fleet={fleet} goal={goal} conquer={conquer} />
      </Form>
    </Dialog>
  );
}
