import { figure } from '../../ui/words.js';
import { InlineCrest } from '../Crest.js';
import { enemyOf, fleetsOf, owns, planetsIn, playerName, shipCount } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { FleetList } from './FleetList.js';
import { Section } from './Section.js';
import { Troubles } from './Troubles.js';
import { digitOf } from './useTravelKeys.js';

export function GalaxyOverview() {
  const { galaxy, hrefTo } = useBridge();
  return (
    <>
      <Standings />
      <Section title="Systems">
        <ol className="places">
          {galaxy.systems.map((system, index) => (
            <li key={system.id}>
              <a href={hrefTo({ level: 'system', id: system.id })}>
                <kbd aria-hidden>{digitOf(index)}</kbd>
                <b className="clipped">{system.name}</b>
                <Troubles planets={planetsIn(galaxy, system)} brief />
                <span className="crests">
                  {planetsIn(galaxy, system).map((planet) => (
                    <InlineCrest key={planet.id} side={planet.controller} />
                  ))}
                </span>
              </a>
            </li>
          ))}
        </ol>
      </Section>
      <FleetList title="Your fleets" fleets={fleetsOf(galaxy, galaxy.you)} />
    </>
  );
}

function Standings() {
  const { galaxy } = useBridge();
  return (
    <table className="standings">
      <thead>
        <tr className="eyebrow">
          <th>Side</th>
          <th>Planets</th>
          <th>Ships</th>
          <th>Output</th>
        </tr>
      </thead>
      <tbody>
        {[galaxy.you, enemyOf(galaxy.you)].map((side) => (
          <tr key={side}>
            <th className="clipped">
              <InlineCrest side={side} /> {playerName(galaxy.players, side)}
            </th>
            <td>{galaxy.planets.filter((planet) => owns(side, planet)).length}</td>
            <td>{figure(shipCount(fleetsOf(galaxy, side)))}</td>
            <td>{figure(galaxy.factions[side].materials.output)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
