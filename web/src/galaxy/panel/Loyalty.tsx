import type { Planet } from '../../api/types.js';
import { figure, percent } from '../../ui/words.js';
import { InlineCrest } from '../Crest.js';
import { enemyOf } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { LoyaltyBar } from './LoyaltyBar.js';
import { Section } from './Section.js';

export function Loyalty({ planet }: { planet: Planet }) {
  const { you } = useBridge().galaxy;
  return (
    <Section title="Loyalty">
      <p className="row spread">
        {[you, enemyOf(you)].map((side) => (
          <span key={side}>
            <InlineCrest side={side} /> <b>{percent(planet.loyalty[side])}</b>{' '}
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
      {planet.status === 'rebellion' && (
        <small>It yields nothing until the occupier, who must keep a ship here, passes 75%.</small>
      )}
    </Section>
  );
}
