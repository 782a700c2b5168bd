import type { Faction, Planet } from '../../api/types.js';
import { figure, percent } from '../../ui/words.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { enemyOf, fleetsOf, planetsIn, playerName, shipCount, totalsOf } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { lastSeenText } from '../sight.js';
import { Briefing } from './Briefing.js';
import { FleetList } from './FleetList.js';
import { Section } from './Section.js';
import { StatusTags } from './StatusTags.js';
import { digitOf } from './useNavigationKeys.js';
import { VisibilityNote } from './VisibilityNote.js';

export function GalaxyOverview() {
  const { galaxy, hrefTo } = useGalaxy();
  return (
    <>
      <Standings />
      <Briefing />
      <Section title="Systems">
        <ol className="places">
          {galaxy.systems.map((system, index) => (
            <li key={system.id}>
              <a href={hrefTo({ level: 'system', id: system.id })}>
                <kbd aria-hidden>{digitOf(index)}</kbd>
                <span className="place">
                  <b className="clipped">{system.name}</b>
                  <small>{farAidText(planetsIn(galaxy, system), galaxy.you)}</small>
                  <small>{lastSeenText(planetsIn(galaxy, system), galaxy)}</small>
                </span>
                <StatusTags planets={planetsIn(galaxy, system)} brief />
                <span className="faction-icons">
                  {planetsIn(galaxy, system).map((planet) => (
                    <InlineFactionIcon key={planet.id} side={planet.controller} />
                  ))}
                </span>
              </a>
            </li>
          ))}
        </ol>
      </Section>
      <FleetList title="Your fleets" fleets={fleetsOf(galaxy, galaxy.you)} />
      <VisibilityNote />
    </>
  );
}

function farAidText([planet]: Planet[], you: Faction): string | undefined {
  const share = planet?.aidPercent[you] ?? 100;
  return share < 100 ? `your aid counts ${percent(share)}` : undefined;
}

function Standings() {
  const { galaxy, secrecy } = useGalaxy();
  return (
    <table className="standings">
      {secrecy === 'fog' && (
        <caption>The enemy’s ships and output are only those you know of.</caption>
      )}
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
              <InlineFactionIcon side={side} /> {playerName(galaxy.players, side)}
            </th>
            <td>{totalsOf(galaxy, side).planets}</td>
            <td>{figure(shipCount(fleetsOf(galaxy, side)))}</td>
            <td>{figure(totalsOf(galaxy, side).output)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
