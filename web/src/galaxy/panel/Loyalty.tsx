import type { Planet } from '../../api/types.js';
import { percent } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { aidText, enemyOf } from '../selectors.js';
import { Predictions } from '../forecast/Predictions.js';
import { changePredictions } from '../forecast/wording.js';
import { useGalaxy } from '../GalaxyContext.js';
import { FarAidNote } from './FarAidNote.js';
import { LoyaltyBar } from './LoyaltyBar.js';
import { Section } from './Section.js';

export function Loyalty({ planet }: { planet: Planet }) {
  const { you } = useGalaxy().galaxy;
  const enemy = enemyOf(you);
  const predictions = changePredictions(planet, planet.outlook?.handovers ?? [], you);
  return (
    <Section title="Loyalty">
      <p className="row spread">
        {[you, enemy].map((side) => (
          <span key={side} className="unbroken">
            <InlineFactionIcon side={side} /> <b>{percent(planet.loyalty[side])}</b>{' '}
            <small>{side === you ? 'you' : 'enemy'}</small>
          </span>
        ))}
      </p>
      <LoyaltyBar planet={planet} you={you} />
      <small className="loyalty-scale" aria-hidden>
        <span>25%</span>
        <span>75%</span>
      </small>
      {planet.aid[you] > 0 && <small>You send aid of {aidText(planet, you)}.</small>}
      {planet.aid[enemy] > 0 && <small>The enemy sends aid of {aidText(planet, enemy)}.</small>}
      <FarAidNote planet={planet} />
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
