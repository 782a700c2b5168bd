import type { Order, Planet } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Caveat } from './Caveat.js';
import { Predictions } from './Predictions.js';
import { planetForecast } from './read-forecast.js';
import { useForecast } from './useForecast.js';
import { predictionsOf } from './wording.js';

export function AidForecast({ planet, order }: { planet: Planet; order: Order }) {
  const { galaxy } = useGalaxy();
  const { result, error } = useForecast(order);
  if (error) return <ErrorMessage error={error} />;

  const forecast = result && planetForecast(result, planet.id);
  const last = forecast?.changes.at(-1);
  const lost = last !== undefined && last.controller !== galaxy.you;
  return (
    <div className={`forecast ${lost ? 'error-message' : 'advice'}`} role="status">
      {forecast && (
        <>
          {!last && <span>With this much, it does not change hands.</span>}
          <Predictions items={predictionsOf(planet, forecast, galaxy)} />
          <Caveat planet={planet} />
        </>
      )}
    </div>
  );
}
