import { BUILDINGS, type Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Icon } from '../../ui/Icon.js';
import { count, figure } from '../../ui/words.js';
import { InlineCrest } from '../Crest.js';
import { fleetsAt, owns, standingOf } from '../facts.js';
import { dispatchDraft } from '../orders/journeys.js';
import { useBridge } from '../useBridge.js';
import { FleetList } from './FleetList.js';
import { Loyalty } from './Loyalty.js';
import { Section } from './Section.js';
import { Troubles } from './Troubles.js';
import { Works } from './Works.js';

export function PlanetDetails({ planet }: { planet: Planet }) {
  const { galaxy, commanding, compose } = useBridge();
  const { you } = galaxy;
  const fleets = galaxy.fleets.filter(
    ({ planetId, journey }) => (journey?.toPlanetId ?? planetId) === planet.id,
  );
  const summons = fleetsAt(galaxy, planet, you).length === 0 && dispatchDraft(galaxy, planet);
  return (
    <>
      <p className="row">
        <InlineCrest side={planet.controller} />
        <b>{standingOf(planet, you)}</b>
        <Troubles planets={[planet]} />
        <small>
          Size {planet.size} · {count(planet.deposits, 'deposit')}
        </small>
      </p>
      {commanding && (
        <div className="row orders">
          {owns(you, planet) && (
            <Button
              icon="build"
              hint="B"
              onClick={() => compose({ type: 'build', planetId: planet.id })}
            >
              Build
            </Button>
          )}
          <Button icon="aid" hint="A" onClick={() => compose({ type: 'aid', planetId: planet.id })}>
            Aid
          </Button>
          {summons && (
            <Button icon="ship" hint="D" onClick={() => compose(summons)}>
              Send a fleet
            </Button>
          )}
        </div>
      )}
      <Loyalty planet={planet} />
      {planet.status === 'owned' && <Works planet={planet} />}
      <FleetList title="Fleets" fleets={fleets} detailed />
      <Buildings planet={planet} />
    </>
  );
}

function Buildings({ planet }: { planet: Planet }) {
  const { table, galaxy, commanding, compose } = useBridge();
  const demolish = () => compose({ type: 'demolish', planetId: planet.id });
  const guards = Object.entries({ Defences: planet.defences, Militia: planet.militia });
  return (
    <Section
      title="Buildings"
      action={
        commanding &&
        owns(galaxy.you, planet) && (
          <Button look="quiet" hint="X" onClick={demolish}>
            Demolish
          </Button>
        )
      }
    >
      <dl className="figures spread">
        {BUILDINGS.map((building) => (
          <div key={building}>
            <dt>{table.nameOf(building)}</dt>
            <dd>
              <Icon name={building} /> {planet.buildings[building]}
            </dd>
          </div>
        ))}
        <div>
          <dt>Free slots</dt>
          <dd>{planet.freeSlots}</dd>
        </div>
      </dl>
      {guards
        .filter(([, { maxEndurance }]) => maxEndurance > 0)
        .map(([name, { power, endurance, maxEndurance }]) => (
          <small key={name}>
            {name}: power {figure(power)}, endurance {figure(endurance)} of {figure(maxEndurance)}
          </small>
        ))}
    </Section>
  );
}
