import { type ZoomTransform, zoomIdentity } from 'd3-zoom';
import type { Galaxy, Planet, Point, StarSystem } from '../../api/types.js';
import type { Focus } from '../../app/routes.js';
import type { Size } from '../../ui/useSize.js';
import { distance, nearest, planetsIn } from '../selectors.js';

export interface Disc extends Point {
  radius: number;
}

/** When zoomed out, systems are magnified until their radius is this share of the window. */
const SYSTEM_SHARE = 0.17;
/** Room around the galaxy for its systems' names. */
const MARGIN = 34;

/** Converts galaxy coordinates to pixels, and finds the zoom that fits each screen in the window. */
export class MapLayout {
  private readonly systems: (StarSystem & Disc)[];
  private readonly planets: (Planet & Disc)[];
  private readonly systemRadius: number;
  private readonly maxMagnification: number;

  constructor(
    galaxy: Galaxy,
    readonly size: Size,
  ) {
    this.systems = galaxy.systems.map((system) => {
      const orbits = planetsIn(galaxy, system).map((planet) => distance(planet, system));
      return { ...system, radius: Math.max(10, ...orbits) + 6 };
    });
    this.planets = galaxy.planets.map((planet) => ({
      ...planet,
      radius: Math.min(2 + planet.size / 8, gapAround(planet, galaxy.planets) * 0.3),
    }));
    this.systemRadius = Math.max(...this.systems.map((system) => system.radius));
    const gap = Math.min(...this.systems.map((system) => gapAround(system, this.systems)));
    this.maxMagnification = Math.max(1, (0.46 * gap) / this.systemRadius);
  }

  /** The circle on which the outermost star lies. */
  rim(camera: ZoomTransform): Disc {
    const [x, y] = this.overview().invert([this.size.width / 2, this.size.height / 2]);
    const radius = Math.max(...this.systems.map((system) => distance(system, { x, y })));
    return { x: camera.applyX(x), y: camera.applyY(y), radius: radius * camera.k };
  }

  get scaleExtent(): [number, number] {
    const closest = this.shortSide / 3 / Math.min(...this.planets.map((planet) => planet.radius));
    return [this.overview().k * 0.7, closest];
  }

  /** The zoom transform that fits a galaxy, system or planet in the window. */
  frame(focus: Focus): ZoomTransform {
    if (focus.level === 'galaxy') return this.overview();
    const places: (Disc & { id: string })[] = this[`${focus.level}s`];
    const place = places.find(({ id }) => id === focus.id);
    if (!place) return this.overview();
    return this.centred(place, this[`${focus.level}Scale`](place));
  }

  /** The inverse of `frame`: the screen that is closest to what the camera shows. */
  focusOf(camera: ZoomTransform): Focus {
    const [x, y] = camera.invert([this.size.width / 2, this.size.height / 2]);
    const system = nearest(this.systems, { x, y });
    const planet = nearest(this.planets, { x, y });
    if (!system || !planet || !this.showsPlanets(camera)) return { level: 'galaxy' };
    return camera.k > Math.sqrt(this.systemScale(system) * this.planetScale(planet))
      ? { level: 'planet', id: planet.id }
      : { level: 'system', id: system.id };
  }

  /** Whether the camera is near enough for planets to be globes with names. */
  showsPlanets({ k }: ZoomTransform): boolean {
    return k > Math.max(0.62 * this.systemScale({ radius: this.systemRadius }), this.overview().k);
  }

  /** Where a point of the galaxy is drawn. */
  project(point: Point, camera: ZoomTransform): Point {
    const star = this.systems.find((system) => distance(system, point) <= system.radius) ?? point;
    const magnification = this.magnification(camera);
    return {
      x: camera.applyX(star.x + (point.x - star.x) * magnification),
      y: camera.applyY(star.y + (point.y - star.y) * magnification),
    };
  }

  systemDisc(system: StarSystem, camera: ZoomTransform): Disc {
    return this.disc(system, this.systems, camera);
  }

  planetDisc(planet: Planet, camera: ZoomTransform): Disc {
    return this.disc(planet, this.planets, camera);
  }

  isVisible({ x, y, radius }: Disc): boolean {
    const { width, height } = this.size;
    return x > -radius && y > -radius && x < width + radius && y < height + radius;
  }

  private disc<T extends Point & { id: string }>(of: T, all: (T & Disc)[], camera: ZoomTransform) {
    const radius = all.find(({ id }) => id === of.id)?.radius ?? 0;
    return { ...this.project(of, camera), radius: radius * camera.k * this.magnification(camera) };
  }

  private magnification({ k }: ZoomTransform): number {
    return Math.min(
      this.maxMagnification,
      Math.max(1, this.systemPixels / (this.systemRadius * k)),
    );
  }

  private get shortSide(): number {
    return Math.min(this.size.width, this.size.height);
  }

  private get systemPixels(): number {
    return this.shortSide * SYSTEM_SHARE;
  }

  private systemScale({ radius }: { radius: number }): number {
    return (this.shortSide * 0.445) / radius;
  }

  private planetScale({ radius }: { radius: number }): number {
    return (this.shortSide * 0.21) / radius;
  }

  private overview(): ZoomTransform {
    const fit = (axis: 'x' | 'y', pixels: number) => {
      const values = this.systems.map((system) => system[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const room = Math.max(40, pixels - 2 * MARGIN);
      const scale = Math.max(
        room / (high - low + 2 * this.systemRadius * this.maxMagnification),
        (room - 2 * this.systemPixels) / (high - low || 1),
      );
      const unmagnified = room / (high - low + 2 * this.systemRadius);
      return { middle: (low + high) / 2, scale: Math.min(scale, unmagnified) };
    };
    const [across, down] = [fit('x', this.size.width), fit('y', this.size.height - MARGIN)];
    return this.centred({ x: across.middle, y: down.middle }, Math.min(across.scale, down.scale));
  }

  private centred({ x, y }: Point, scale: number): ZoomTransform {
    const { width, height } = this.size;
    return zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y);
  }
}

/** The distance to the nearest neighbour. A hand-made map may put two on one spot. */
function gapAround(place: Point, all: readonly Point[]): number {
  const others = all.filter((other) => other !== place);
  return Math.max(2, Math.min(...others.map((other) => distance(place, other))));
}
