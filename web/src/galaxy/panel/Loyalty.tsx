import type { Planet } from '../../api/types.js';
import { figure, percent } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { enemyOf } from '../selectors.js';
import { Predictions } from '../forecast/Predictions.js';
import { changePredictions } from '../forecast/wording.js';
import { useGalaxy } from '../GalaxyContext.js';
import { LoyaltyBar } from './LoyaltyBar.js';
import { Section } from './Section.js';

export function Loyalty({ planet }: { planet: Planet }) {
  const { you } = useGalaxy().galaxy;
  const predictions = changePredictions(planet, planet.outlook?.handovers ?? [], you);
  return (
    <Section title="Loyalty">
      <p className="row spread">
        {[you, enemyOf(you)].map((side) => (
          <span key={side} className="unbroken">
            <InlineFactionIcon side={side} /> <b>{percent(planet.loyalty[side])}</b>{' '}
            <small>
              {side === you ? 'you' : 'enemy'}
              {planet.aid[side] > 0 && `, aid ${figure(planet.aid[side])}`}
            </small>
          </span>
        ))}
      </p>
      <LoyaltyBar planet={planet} you={you} />
      <small className="loyalty-scale" aria-hidden>
        <span>25%</span>
        <span>75%</span>
      </small>
      {predictions.length > 0 && (
        <small className="outlook">
          <b>At the present rates</b>
          <Predictions items={predictions} />
        </small>
      )}
      {planet.status === 'rebellion' && (
        <small>
          It yields nothing until the occupier, who must keep a ship here, passes 75%.
          {predictions.length === 0 && ' At the present rates that will not happen.'}
        </small>
      )}
    </Section>
  );
}
