import { useState } from 'react';
import type { Fleet, Planet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Select, Checkbox } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { count, figure } from '../../ui/words.js';
import {
  distance,
  fleetName,
  fleetsOf,
  heldOnlyBy,
  planetsIn,
  standingOf,
  whereabouts,
} from '../selectors.js';
import { FleetOrderForecast } from '../forecast/FleetOrderForecast.js';
import { useGalaxy } from '../GalaxyContext.js';
import { dispatchOf, guardOf } from './journeys.js';

interface Props {
  fleet: Fleet;
  goal: Planet;
  onClose: () => void;
}

export function Dispatch({ fleet, goal, onClose }: Props) {
  const { session, galaxy, openOrder } = useGalaxy();
  const { you } = galaxy;
  const [conquest, setConquest] = useState<boolean>();
  const [holding, setHolding] = useState(true);

  const occupied = heldOnlyBy(galaxy, fleet);
  // A fleet cannot be split during a battle.
  const guard = occupied && !occupied.inBattle ? guardOf(fleet, session.rules) : undefined;
  const ships = fleet.ships.filter((ship) => !holding || ship !== guard);
  const shipIds = ships.length < fleet.ships.length ? ships.map(({ id }) => id) : undefined;
  const givenUp = shipIds ? undefined : occupied;

  const isNeutral = goal.status === 'neutral';
  const isBoundThere = fleet.journey?.toPlanetId === goal.id;
  const conquer = conquest ?? (isBoundThere ? fleet.conquering : isNeutral);
  const draft = { type: 'dispatch', fleetId: fleet.id, planetId: goal.id } as const;
  const order = { ...draft, conquer, shipIds };
  const fleets = fleetsOf(galaxy, you);

  function chooseFleet(fleetId: string) {
    const chosen = fleets.find(({ id }) => id === fleetId);
    if (chosen) openOrder(dispatchOf(galaxy, chosen, goal.id));
  }

  return (
    <Dialog title="Dispatch a fleet" onClose={onClose}>
      <Form
        submit={givenUp ? `Dispatch and give up ${givenUp.name}` : 'Dispatch'}
        look={givenUp ? 'danger' : 'primary'}
        action={() => session.order(order)}
        onDone={onClose}
      >
        <Select label="Fleet" value={fleet.id} onChange={chooseFleet}>
          {fleets.map((each) => (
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
        {!goal.capitalOf && (
          <Checkbox
            label={isNeutral ? 'Conquer it on arrival' : 'Conquer it if it has turned neutral'}
            value={conquer}
            onChange={setConquest}
          />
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
        <FleetOrderForecast order={order} ships={ships} goal={goal} />
      </Form>
    </Dialog>
  );
}
