import { BUILDINGS, type Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Icon } from '../../ui/Icon.js';
import { count, figure } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { fleetsAt, owns, planetIdOfFleet, standingOf } from '../selectors.js';
import { dispatchDraft } from '../orders/journeys.js';
import { useGalaxy } from '../GalaxyContext.js';
import { lastSeenText } from '../sight.js';
import { FleetList } from './FleetList.js';
import { Loyalty } from './Loyalty.js';
import { Section } from './Section.js';
import { StatusTags } from './StatusTags.js';
import { Construction } from './Construction.js';

export function PlanetDetails({ planet }: { planet: Planet }) {
  const { galaxy, canOrder, openOrder } = useGalaxy();
  const { you } = galaxy;
  const fleets = galaxy.fleets.filter((fleet) => planetIdOfFleet(fleet) === planet.id);
  const dispatchHere = fleetsAt(galaxy, planet, you).length === 0 && dispatchDraft(galaxy, planet);
  const lastSeen = lastSeenText([planet], galaxy);
  return (
    <>
      <p className="row">
        <InlineFactionIcon side={planet.controller} />
        <b>{standingOf(planet, you)}</b>
        <StatusTags planets={[planet]} />
        <small>
          Size {planet.size} · {count(planet.deposits, 'deposit')}
        </small>
      </p>
      {canOrder && (
        <div className="row orders">
          {owns(you, planet) && (
            <Button
              icon="build"
              hint="B"
              onClick={() => openOrder({ type: 'build', planetId: planet.id })}
            >
              Build
            </Button>
          )}
          <Button
            icon="aid"
            hint="A"
            onClick={() => openOrder({ type: 'aid', planetId: planet.id })}
          >
            Aid
          </Button>
          {dispatchHere && (
            <Button icon="ship" hint="D" onClick={() => openOrder(dispatchHere)}>
              Send a fleet
            </Button>
          )}
        </div>
      )}
      <Loyalty planet={planet} />
      {lastSeen && (
        <p className="advice">
          Out of sight. What follows was {lastSeen}, and enemy fleets here are hidden.
        </p>
      )}
      {planet.status === 'owned' && <Construction planet={planet} />}
      <FleetList title="Fleets" fleets={fleets} detailed />
      <Buildings planet={planet} />
    </>
  );
}

function Buildings({ planet }: { planet: Planet }) {
  const { session, galaxy, canOrder, openOrder } = useGalaxy();
  const demolish = () => openOrder({ type: 'demolish', planetId: planet.id });
  const guards = Object.entries({ Defences: planet.defences, Militia: planet.militia });
  return (
    <Section
      title="Buildings"
      action={
        canOrder &&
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
            <dt>{session.nameOf(building)}</dt>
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
