import type { StarSystem } from '../../api/types.js';
import { count, percent } from '../../ui/words.js';
import { InlineCrest } from '../Crest.js';
import { planetsIn, standingOf } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { FleetList } from './FleetList.js';
import { LoyaltyBar } from './LoyaltyBar.js';
import { Section } from './Section.js';
import { Troubles } from './Troubles.js';
import { digitOf } from './useTravelKeys.js';

export function SystemOverview({ system }: { system: StarSystem }) {
  const { table, galaxy, hrefTo } = useBridge();
  const fleets = galaxy.fleets.filter(({ planetId, journey }) =>
    system.planetIds.includes(journey?.toPlanetId ?? planetId ?? ''),
  );
  return (
    <>
      <Section title="Planets and their loyalty to you">
        <ol className="places">
          {planetsIn(galaxy, system).map((planet, index) => (
            <li key={planet.id}>
              <a href={hrefTo({ level: 'planet', id: planet.id })}>
                <kbd aria-hidden>{digitOf(index)}</kbd>
                <span className="place">
                  <span className="row">
                    <InlineCrest side={planet.controller} />
                    <b>{planet.name}</b>
                    <Troubles planets={[planet]} brief />
                  </span>
                  <small>
                    {standingOf(planet, galaxy.you)} · size {planet.size} ·{' '}
                    {planet.project
                      ? `building ${table.nameOf(planet.project.item)}`
                      : count(planet.deposits, 'deposit')}
                  </small>
                </span>
                <small className="gauge">
                  <span aria-hidden>{percent(planet.loyalty[galaxy.you])}</span>
                  <LoyaltyBar planet={planet} you={galaxy.you} />
                </small>
              </a>
            </li>
          ))}
        </ol>
      </Section>
      <FleetList title="Fleets" fleets={fleets} />
    </>
  );
}
