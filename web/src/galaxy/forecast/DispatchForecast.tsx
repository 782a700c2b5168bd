import type { Fleet, Order, Planet } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Icon } from '../../ui/Icon.js';
import { count } from '../../ui/words.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Caveat } from './Caveat.js';
import { Predictions } from './Predictions.js';
import { type FleetForecast, fleetForecast, planetForecast } from './read-forecast.js';
import { useForecast } from './useForecast.js';
import { predictionsOf } from './wording.js';

interface Props {
  order: Order;
  /** The ships that the order sends. */
  ships: Fleet['ships'];
  goal: Planet;
}

const OUTCOMES: Partial<Record<string, string>> = {
  won: 'victory',
  lost: 'defeat',
  draw: 'both sides destroyed',
};

function headlineOf({ arrives, battles, stillFighting }: FleetForecast, warEnds: boolean): string {
  if (!arrives) return warEnds ? 'The war ends before it arrives' : 'Too far away to forecast';
  const parts = battles.map(
    ({ outcome, rounds }) => `${OUTCOMES[outcome] ?? 'no winner'} in ${count(rounds, 'round')}`,
  );
  if (stillFighting) parts.push('a battle that is still on when the forecast ends');
  return parts.length > 0 ? `Forecast: ${parts.join(', then ')}` : 'No battle: it will wait there';
}

export function DispatchForecast({ order, ships, goal }: Props) {
  const { galaxy } = useGalaxy();
  const { result, error } = useForecast(order);
  if (error) return <ErrorMessage error={error} />;
  if (!result) return <div className="forecast advice" role="status" />;

  const fleet = fleetForecast(result, ships, goal.id);
  const planet = planetForecast(result, goal.id);
  const fights = fleet.battles.length > 0 || fleet.stillFighting;
  const doomed = fleet.shipsLost === ships.length;
  return (
    <div className={`forecast ${doomed ? 'error-message' : 'advice'}`} role="status">
      <b>
        <Icon name={doomed ? 'warning' : fights ? 'battle' : 'ship'} />{' '}
        {headlineOf(fleet, planet.warEnd !== null)}
      </b>
      {fleet.arrivesAt && <Predictions items={[{ cycle: fleet.arrivesAt, text: 'It arrives' }]} />}
      {fights && (
        <span>
          You lose {fleet.shipsLost} of {count(ships.length, 'ship')}.
        </span>
      )}
      <Predictions items={predictionsOf(goal, { ...planet, aidEnd: null }, galaxy)} />
      <Caveat planet={goal} />
    </div>
  );
}
