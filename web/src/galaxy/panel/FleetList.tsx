import type { Fleet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Meter } from '../../ui/Meter.js';
import { attempt } from '../../ui/notices.js';
import { count, figure } from '../../ui/words.js';
import { InlineCrest } from '../Crest.js';
import { fleetName, planetOf, shipsByType, whereabouts } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { Section } from './Section.js';

interface Props {
  title: string;
  fleets: Fleet[];
  /** With each fleet's ships and orders. Otherwise each is a link to its planet. */
  detailed?: boolean;
}

export function FleetList({ title, fleets, detailed }: Props) {
  const { hrefTo } = useBridge();
  return (
    <Section title={title}>
      {fleets.length === 0 && <small>None.</small>}
      <ul className={detailed ? 'fleets' : 'places'}>
        {fleets.map((fleet) => {
          const id = fleet.journey?.toPlanetId ?? fleet.planetId ?? '';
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
  const { galaxy } = useBridge();
  return (
    <span>
      <InlineCrest side={fleet.faction} /> <b>{fleetName(fleet)}</b>{' '}
      <small>
        · {count(fleet.ships.length, 'ship')} {whereabouts(galaxy, fleet)}
        {fleet.journey && `, in ${count(fleet.journey.arrivesAt - galaxy.cycle, 'cycle')}`}
        {fleet.conquering && ', to conquer'}
      </small>
    </span>
  );
}

function FleetCard({ fleet }: { fleet: Fleet }) {
  const { table, galaxy, commanding, compose } = useBridge();
  const { id: fleetId, attack, defence, endurance, maxEndurance } = fleet;
  const types = Object.entries(shipsByType(fleet.ships));
  const mayConquer = planetOf(galaxy, fleet.planetId)?.status === 'neutral' && !fleet.conquering;
  return (
    <>
      <Heading fleet={fleet} />
      <p>{types.map(([type, ships]) => `${ships} × ${table.nameOf(type)}`).join(', ')}</p>
      <small>
        Attack {figure(attack)} · defence {figure(defence)} · endurance {figure(endurance)}
      </small>
      <Meter share={endurance / maxEndurance} />
      {commanding && fleet.faction === galaxy.you && (
        <div className="row orders">
          <Button hint="D" onClick={() => compose({ type: 'dispatch', fleetId })}>
            {fleet.journey ? 'Redirect' : 'Dispatch'}
          </Button>
          {mayConquer && (
            <Button hint="C" onClick={() => attempt(table.order({ type: 'conquer', fleetId }))}>
              Conquer
            </Button>
          )}
          {!fleet.journey && (
            <Button hint="F" onClick={() => compose({ type: 'ships', fleetId })}>
              Ships
            </Button>
          )}
        </div>
      )}
    </>
  );
}
