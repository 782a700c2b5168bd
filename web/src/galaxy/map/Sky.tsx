import type { ZoomTransform } from 'd3-zoom';
import type { Faction, Planet } from '../../api/types.js';
import { percent } from '../../ui/words.js';
import { enemyOf, planetsIn, standingOf } from '../facts.js';
import { useBridge } from '../useBridge.js';
import type { Chart } from './Chart.js';
import { GarrisonMark, garrisonsOf, Journeys, Moorings } from './Fleets.js';
import { Graticule } from './Graticule.js';
import { Labels } from './Labels.js';
import { DETAILED_RADIUS, PlanetMark, PlanetToken, reachOf } from './PlanetMark.js';
import { SystemMark } from './SystemMark.js';

function tallyOf(planets: Planet[], you: Faction): string {
  const held = (side: Faction | null) => planets.filter((p) => p.controller === side).length;
  const tally = { yours: held(you), enemy: held(enemyOf(you)) };
  const parts = Object.entries(tally).flatMap(([whose, n]) => (n ? [`${n} ${whose}`] : []));
  return parts.join(' · ') || `${held(null)} neutral`;
}

/** All that is drawn on the map. Marks keep their size in pixels, so it is laid out on each move. */
export function Sky({ chart, view }: { chart: Chart; view: ZoomTransform }) {
  const { galaxy, present, go } = useBridge();
  const { you } = galaxy;
  const close = chart.showsPlanets(view);

  const systems = galaxy.systems
    .map((system) => ({ system, disc: chart.systemDisc(system, view) }))
    .filter(({ disc }) => chart.isVisible(disc));
  const planets = systems
    .flatMap(({ system, disc: star }) =>
      planetsIn(galaxy, system).map((planet) => {
        const disc = chart.planetDisc(planet, view);
        const light = Math.round((Math.atan2(star.y - disc.y, star.x - disc.x) * 180) / Math.PI);
        return { planet, disc, light, reach: { ...disc, radius: reachOf(disc.radius) } };
      }),
    )
    .filter(({ reach }) => chart.isVisible(reach));
  const garrisons = close
    ? planets.flatMap(({ planet, reach }) => garrisonsOf(galaxy, [planet], reach))
    : systems.flatMap(({ system, disc }) => garrisonsOf(galaxy, planetsIn(galaxy, system), disc));

  const labels = close
    ? planets.map(({ planet, reach }) => ({
        ...planet,
        disc: reach,
        note: `${standingOf(planet, you)} · ${percent(planet.loyalty[you])}`,
      }))
    : systems.map(({ system, disc }) => ({
        ...system,
        disc,
        note: tallyOf(planetsIn(galaxy, system), you),
      }));
  const stars = systems.map(({ disc }) => ({ ...disc, radius: disc.radius * (close ? 0.12 : 1) }));

  return (
    <>
      {!close && <Graticule rim={chart.rim(view)} />}
      {systems.map(({ system, disc }) => (
        <g
          key={system.id}
          className="system"
          data-system={system.id}
          onClick={() => go({ level: 'system', id: system.id })}
        >
          <SystemMark
            disc={disc}
            planets={planetsIn(galaxy, system).map((planet) => chart.project(planet, view))}
          />
        </g>
      ))}
      {planets.map(({ planet, disc, light }) => (
        <g
          key={planet.id}
          className={close ? 'planet' : 'token'}
          data-planet={planet.id}
          transform={`translate(${disc.x} ${disc.y})`}
          onClick={() => go({ level: 'planet', id: planet.id })}
        >
          {close ? (
            <PlanetMark planet={planet} you={you} radius={disc.radius} light={light} />
          ) : (
            <PlanetToken planet={planet} radius={disc.radius} />
          )}
        </g>
      ))}
      {garrisons.map((garrison) => (
        <GarrisonMark key={garrison.key} garrison={garrison} />
      ))}
      {garrisons
        .filter(({ place }) => close && place.radius > reachOf(DETAILED_RADIUS))
        .map((garrison) => (
          <Moorings key={garrison.key} garrison={garrison} />
        ))}
      <Journeys galaxy={galaxy} live={present} project={(point) => chart.project(point, view)} />
      <Labels
        labels={labels}
        obstacles={[...stars, ...(close ? planets.map(({ reach }) => reach) : []), ...garrisons]}
        window={chart.size}
        onPick={(id) => go({ level: close ? 'planet' : 'system', id })}
      />
    </>
  );
}
