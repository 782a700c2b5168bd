import type { StarSystem } from '../../api/types.js';
import { count, percent } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { planetIdOfFleet, planetsIn, standingOf } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { lastSeenText } from '../sight.js';
import { FarAidNote } from './FarAidNote.js';
import { FleetList } from './FleetList.js';
import { LoyaltyBar } from './LoyaltyBar.js';
import { Section } from './Section.js';
import { StatusTags } from './StatusTags.js';
import { digitOf } from './useNavigationKeys.js';

export function SystemOverview({ system }: { system: StarSystem }) {
  const { session, galaxy, hrefTo } = useGalaxy();
  const planets = planetsIn(galaxy, system);
  const fleets = galaxy.fleets.filter((fleet) => system.planetIds.includes(planetIdOfFleet(fleet)));
  return (
    <>
      <Section title="Planets and their loyalty to you">
        {planets[0] && <FarAidNote planet={planets[0]} />}
        <ol className="places">
          {planets.map((planet, index) => (
            <li key={planet.id}>
              <a href={hrefTo({ level: 'planet', id: planet.id })}>
                <kbd aria-hidden>{digitOf(index)}</kbd>
                <span className="place">
                  <span className="row">
                    <InlineFactionIcon side={planet.controller} />
                    <b>{planet.name}</b>
                    <StatusTags planets={[planet]} brief />
                  </span>
                  <small>
                    {standingOf(planet, galaxy.you)} · size {planet.size} ·{' '}
                    {planet.project
                      ? `building ${session.nameOf(planet.project.item)}`
                      : planet.queueBlockedBy
                        ? 'queue blocked'
                        : count(planet.deposits, 'deposit')}
                  </small>
                  <small>{lastSeenText([planet], galaxy)}</small>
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
