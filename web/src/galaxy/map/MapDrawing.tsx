import type { ZoomTransform } from 'd3-zoom';
import type { DrawingPlace } from '../../api/types.js';
import { DrawingLayer } from '../../game/debug/DrawingLayer.js';
import { useGalaxy } from '../GalaxyContext.js';
import { planetOf } from '../selectors.js';
import type { MapLayout } from './MapLayout.js';
import { reachOf } from './PlanetMark.js';

const MIN_RADIUS = 8;

/** What a bot drew in the turn that the replay shows. */
export function MapDrawing({ layout, view }: { layout: MapLayout; view: ZoomTransform }) {
  const { galaxy, drawing } = useGalaxy();
  if (!drawing) return null;

  function locate({ x, y, planetId }: DrawingPlace) {
    if (x !== undefined && y !== undefined) {
      return { ...layout.project({ x, y }, view), radius: MIN_RADIUS };
    }
    const planet = planetOf(galaxy, planetId);
    if (!planet) return undefined;
    const disc = layout.planetDisc(planet, view);
    const reach = layout.showsPlanets(view) ? reachOf(disc.radius) : disc.radius;
    return { ...disc, radius: Math.max(MIN_RADIUS, reach + 3) };
  }
  return <DrawingLayer drawing={drawing} locate={locate} shape="ring" />;
}
