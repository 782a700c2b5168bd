import type { Fleet, Order, Planet } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Icon } from '../../ui/Icon.js';
import { count } from '../../ui/words.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Caveat } from './Caveat.js';
import { Predictions } from './Predictions.js';
import { fleetForecast, planetForecast } from './read-forecast.js';
import { useForecast } from './useForecast.js';
import { fleetHeadline, losesCapital, predictionsOf } from './wording.js';

interface Props {
  order: Order;
  /** The ships that the order sends. */
  ships: Fleet['ships'];
  goal: Planet;
}

/** The forecast of an order to dispatch a fleet, or to conquer the planet that it is at. */
export function FleetOrderForecast({ order, ships, goal }: Props) {
  const { galaxy } = useGalaxy();
  const { result, error } = useForecast(order);
  if (error) return <ErrorMessage error={error} />;
  if (!result) return <div className="forecast advice" role="status" />;

  const fleet = fleetForecast(result, ships, goal.id);
  const planet = planetForecast(result, goal.id);
  const fights = fleet.battles.length > 0 || fleet.stillFighting;
  const doomed = fleet.shipsLost === ships.length || losesCapital(planet, galaxy.you);
  const { startCycle } = result;
  return (
    <div className={`forecast ${doomed ? 'error-message' : 'advice'}`} role="status">
      <b>
        <Icon name={doomed ? 'warning' : fights ? 'battle' : 'ship'} />{' '}
        {fleetHeadline(fleet, planet, galaxy.you)}
      </b>
      {fleet.arrivesAt && (
        <Predictions
          items={[{ cycle: fleet.arrivesAt, text: 'It arrives' }]}
          startCycle={startCycle}
        />
      )}
      {fights && (
        <span>
          You lose {fleet.shipsLost} of {count(ships.length, 'ship')}.
        </span>
      )}
      <Predictions
        items={predictionsOf(goal, { ...planet, aidEnd: null }, galaxy)}
        startCycle={startCycle}
      />
      <Caveat planet={goal} />
    </div>
  );
}
