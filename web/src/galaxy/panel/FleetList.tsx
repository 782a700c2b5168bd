import type { Fleet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Meter } from '../../ui/Meter.js';
import { count, figure } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { conquestOf, dispatchOf } from '../orders/journeys.js';
import { fleetName, planetIdOfFleet, shipsByType, whereabouts } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Section } from './Section.js';

interface Props {
  title: string;
  fleets: Fleet[];
  /** Whether to show each fleet's ships and order buttons, instead of a link to its planet. */
  detailed?: boolean;
}

export function FleetList({ title, fleets, detailed }: Props) {
  const { secrecy, hrefTo } = useGalaxy();
  return (
    <Section title={title}>
      {fleets.length === 0 && (
        <small>{secrecy === 'fog' ? 'None that you know of.' : 'None.'}</small>
      )}
      <ul className={detailed ? 'fleets' : 'places'}>
        {fleets.map((fleet) => {
          const id = planetIdOfFleet(fleet);
          return (
            <li key={fleet.id}>
              {detailed ? (
                <FleetCard fleet={fleet} />
              ) : (
                <a href={hrefTo({ level: 'planet', id })}>
                  <Heading fleet={fleet} />
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Heading({ fleet }: { fleet: Fleet }) {
  const { galaxy } = useGalaxy();
  return (
    <span>
      <InlineFactionIcon side={fleet.faction} /> <b>{fleetName(fleet)}</b>{' '}
      <small>
        · {count(fleet.ships.length, 'ship')} {whereabouts(galaxy, fleet)}
        {fleet.journey && `, in ${count(fleet.journey.arrivesAt - galaxy.cycle, 'cycle')}`}
        {fleet.conquering && ', to conquer'}
      </small>
    </span>
  );
}

function FleetCard({ fleet }: { fleet: Fleet }) {
  const { session, galaxy, canOrder, openOrder } = useGalaxy();
  const { id: fleetId, attack, defence, endurance, maxEndurance } = fleet;
  const types = Object.entries(shipsByType(fleet.ships));
  const conquest = conquestOf(galaxy, fleet);
  return (
    <>
      <Heading fleet={fleet} />
      <p>{types.map(([type, ships]) => `${ships} × ${session.nameOf(type)}`).join(', ')}</p>
      <small>
        Attack {figure(attack)} · defence {figure(defence)} · endurance {figure(endurance)}
      </small>
      <Meter share={endurance / maxEndurance} />
      {canOrder && fleet.faction === galaxy.you && (
        <div className="row orders">
          <Button hint="D" onClick={() => openOrder(dispatchOf(galaxy, fleet))}>
            {fleet.journey ? 'Redirect' : 'Dispatch'}
          </Button>
          {conquest && (
            <Button hint="C" onClick={() => openOrder(conquest)}>
              Conquer
            </Button>
          )}
          <Button hint="F" onClick={() => openOrder({ type: 'ships', fleetId })}>
            Ships
          </Button>
        </div>
      )}
    </>
  );
}
