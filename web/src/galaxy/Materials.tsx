import { Icon } from '../ui/Icon.js';
import { Meter } from '../ui/Meter.js';
import { figure } from '../ui/words.js';
import { useGalaxy } from './GalaxyContext.js';

export function Materials() {
  const { factions, you } = useGalaxy().galaxy;
  const { output, used, free } = factions[you].materials;
  return (
    <section className={`materials ${free < 0 ? 'short' : ''}`} aria-label="Materials">
      <Icon name={free < 0 ? 'warning' : 'mine'} />
      <dl className="figures">
        {Object.entries({ Output: output, Used: used, Free: free }).map(([name, amount]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure(amount)}</dd>
          </div>
        ))}
      </dl>
      <Meter share={used / Math.max(1, output)} />
    </section>
  );
}
