import type { Order, Planet } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Caveat } from './Caveat.js';
import { Predictions } from './Predictions.js';
import { planetForecast } from './read-forecast.js';
import { useForecast } from './useForecast.js';
import { losesCapital, predictionsOf, whyUnchanged } from './wording.js';

interface Props {
  planet: Planet;
  order: Order & { untilPercent: number };
}

export function AidForecast({ planet, order }: Props) {
  const { galaxy } = useGalaxy();
  const { you } = galaxy;
  const { result, error } = useForecast(order);
  if (error) return <ErrorMessage error={error} />;
  if (!result) return <div className="forecast advice" role="status" />;

  const forecast = planetForecast(result, planet.id);
  const last = forecast.changes.at(-1);
  const isBad = losesCapital(forecast, you) || (last !== undefined && last.controller !== you);
  return (
    <div className={`forecast ${isBad ? 'error-message' : 'advice'}`} role="status">
      {!last && <span>{whyUnchanged(planet, forecast, order.untilPercent, you)}</span>}
      <Predictions items={predictionsOf(planet, forecast, galaxy)} startCycle={result.startCycle} />
      <Caveat planet={planet} />
    </div>
  );
}
