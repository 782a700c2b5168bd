import { useState } from 'react';
import type { Fleet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Select, Checkbox } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { count, figure } from '../../ui/words.js';
import {
  distance,
  fleetName,
  fleetsOf,
  heldOnlyBy,
  nearest,
  planetsIn,
  standingOf,
  whereabouts,
} from '../selectors.js';
import { DispatchForecast } from '../forecast/DispatchForecast.js';
import { useGalaxy } from '../GalaxyContext.js';
import { guardOf } from './journeys.js';

interface Props {
  fleet: Fleet;
  planetId: string | undefined;
  onClose: () => void;
}

export function Dispatch({ fleet, planetId, onClose }: Props) {
  const { session, galaxy, openOrder } = useGalaxy();
  const { you } = galaxy;
  const [conquest, setConquest] = useState(true);
  const [holding, setHolding] = useState(true);
  const elsewhere = galaxy.planets.filter(({ id }) => id !== fleet.planetId);
  // The default is chosen once, or it would change under the player as the fleet moves.
  const [suggested] = useState(() => {
    const foreign = elsewhere.filter(({ controller }) => controller !== you);
    return nearest(foreign, fleet)?.id;
  });
  const goal = elsewhere.find(({ id }) => id === (planetId ?? suggested)) ?? elsewhere[0];
  if (!goal) return null;

  const occupied = heldOnlyBy(galaxy, fleet);
  // A fleet cannot be split during a battle.
  const guard = occupied && !occupied.inBattle ? guardOf(fleet, session.rules) : undefined;
  const ships = fleet.ships.filter((ship) => !holding || ship !== guard);
  const shipIds = ships.length < fleet.ships.length ? ships.map(({ id }) => id) : undefined;
  const givenUp = shipIds ? undefined : occupied;

  const conquer = conquest && goal.status === 'neutral';
  const draft = { type: 'dispatch', fleetId: fleet.id, planetId: goal.id } as const;
  const order = { ...draft, conquer, shipIds };

  return (
    <Dialog title="Dispatch a fleet" onClose={onClose}>
      <Form
        submit={givenUp ? `Dispatch and give up ${givenUp.name}` : 'Dispatch'}
        look={givenUp ? 'danger' : 'primary'}
        action={() => session.order(order)}
        onDone={onClose}
      >
        <Select
          label="Fleet"
          value={fleet.id}
          onChange={(fleetId) => openOrder({ ...draft, fleetId })}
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
          onChange={(id) => openOrder({ ...draft, planetId: id })}
          first
        >
          {galaxy.systems.map((system) => (
            <optgroup key={system.id} label={system.name}>
              {planetsIn(galaxy, system).map((planet) => (
                <option key={planet.id} value={planet.id} disabled={planet.id === fleet.planetId}>
                  {planet.name} · {standingOf(planet, you).toLowerCase()}
                  {planet.capitalOf && ', capital'} · distance{' '}
                  {figure(Math.round(distance(fleet, planet)))}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        {goal.status === 'neutral' && (
          <Checkbox label="Conquer it on arrival" value={conquest} onChange={setConquest} />
        )}
        {occupied && guard && (
          <Checkbox
            label={`Leave one ${session.nameOf(guard.type)} to hold ${occupied.name}`}
            value={holding}
            onChange={setHolding}
          />
        )}
        {givenUp && (
          <p className="error-message" role="alert">
            {givenUp.name} is still in rebellion. If your last ship leaves, you give it up.
          </p>
        )}
        <DispatchForecast order={order} ships={ships} goal={goal} />
      </Form>
    </Dialog>
  );
}
