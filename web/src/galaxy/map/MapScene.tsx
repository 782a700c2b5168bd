import type { ZoomTransform } from 'd3-zoom';
import type { Faction, Planet } from '../../api/types.js';
import { percent } from '../../ui/words.js';
import { enemyOf, planetsIn, standingOf } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { isOutOfSight, lastSeenText } from '../sight.js';
import { MapDrawing } from './MapDrawing.js';
import type { MapLayout } from './MapLayout.js';
import { ShipCounterMark, shipCountersOf, Journeys, StationedShips } from './Fleets.js';
import { PolarGrid } from './PolarGrid.js';
import { Labels } from './Labels.js';
import { DETAILED_RADIUS, PlanetMark, PlanetDot, reachOf } from './PlanetMark.js';
import { SystemMark } from './SystemMark.js';

function tallyOf(planets: Planet[], you: Faction): string {
  const held = (side: Faction | null) => planets.filter((p) => p.controller === side).length;
  const tally = { yours: held(you), enemy: held(enemyOf(you)) };
  const parts = Object.entries(tally).flatMap(([whose, n]) => (n ? [`${n} ${whose}`] : []));
  return parts.join(' · ') || `${held(null)} neutral`;
}

/** Draws the whole map. Marks keep their pixel size, so each camera move lays it out again. */
export function MapScene({ layout, view }: { layout: MapLayout; view: ZoomTransform }) {
  const { galaxy, present, go } = useGalaxy();
  const { you } = galaxy;
  const close = layout.showsPlanets(view);

  const systems = galaxy.systems
    .map((system) => ({ system, disc: layout.systemDisc(system, view) }))
    .filter(({ disc }) => layout.isVisible(disc));
  const planets = systems
    .flatMap(({ system, disc: star }) =>
      planetsIn(galaxy, system).map((planet) => {
        const disc = layout.planetDisc(planet, view);
        const light = Math.round((Math.atan2(star.y - disc.y, star.x - disc.x) * 180) / Math.PI);
        return { planet, disc, light, reach: { ...disc, radius: reachOf(disc.radius) } };
      }),
    )
    .filter(({ reach }) => layout.isVisible(reach));
  const counters = close
    ? planets.flatMap(({ planet, reach }) => shipCountersOf(galaxy, [planet], reach))
    : systems.flatMap(({ system, disc }) =>
        shipCountersOf(galaxy, planetsIn(galaxy, system), disc),
      );

  const labels = close
    ? planets.map(({ planet, reach }) => ({
        ...planet,
        disc: reach,
        note: `${standingOf(planet, you)} · ${percent(planet.loyalty[you])}`,
        lastSeen: lastSeenText([planet], galaxy),
      }))
    : systems.map(({ system, disc }) => ({
        ...system,
        disc,
        note: tallyOf(planetsIn(galaxy, system), you),
        lastSeen: lastSeenText(planetsIn(galaxy, system), galaxy),
      }));
  const stars = systems.map(({ disc }) => ({ ...disc, radius: disc.radius * (close ? 0.12 : 1) }));

  return (
    <>
      {!close && <PolarGrid rim={layout.rim(view)} />}
      {systems.map(({ system, disc }) => (
        <g
          key={system.id}
          className={`system ${lastSeenText(planetsIn(galaxy, system), galaxy) ? 'fogged' : ''}`}
          data-system={system.id}
          onClick={() => go({ level: 'system', id: system.id })}
        >
          <SystemMark
            disc={disc}
            planets={planetsIn(galaxy, system).map((planet) => layout.project(planet, view))}
          />
        </g>
      ))}
      {planets.map(({ planet, disc, light }) => (
        <g
          key={planet.id}
          className={`${close ? 'planet' : 'planet-dot'} ${isOutOfSight(planet, galaxy) ? 'fogged' : ''}`}
          data-planet={planet.id}
          transform={`translate(${disc.x} ${disc.y})`}
          onClick={() => go({ level: 'planet', id: planet.id })}
        >
          {close ? (
            <PlanetMark planet={planet} you={you} radius={disc.radius} light={light} />
          ) : (
            <PlanetDot planet={planet} radius={disc.radius} />
          )}
        </g>
      ))}
      {counters.map((counter) => (
        <ShipCounterMark key={counter.key} counter={counter} />
      ))}
      {counters
        .filter(({ place }) => close && place.radius > reachOf(DETAILED_RADIUS))
        .map((counter) => (
          <StationedShips key={counter.key} counter={counter} />
        ))}
      <MapDrawing layout={layout} view={view} />
      <Journeys galaxy={galaxy} live={present} project={(point) => layout.project(point, view)} />
      <Labels
        labels={labels}
        obstacles={[...stars, ...(close ? planets.map(({ reach }) => reach) : []), ...counters]}
        window={layout.size}
        onPick={(id) => go({ level: close ? 'planet' : 'system', id })}
      />
    </>
  );
}
