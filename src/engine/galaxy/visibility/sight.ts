import { enemyOf, type Faction } from '../faction.js';
import type { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import { isWithin } from '../geometry.js';
import type { Planet } from '../planet.js';
import type { Presence } from '../presence.js';
import type { SightingSnapshot } from '../snapshots/snapshot.js';
import { Scouts } from './scouts.js';
import { Sighting } from './sighting.js';

/** One planet, as it concerns one faction's sight. */
class Watched {
  isPost = false;
  /** How many posts have the planet in sight. */
  posts = 0;
  readonly sighting = new Sighting();

  constructor(
    readonly planet: Planet,
    /** The faction's fleets here. */
    readonly presence: Presence,
  ) {}
}

/**
 * G44, G45: what one faction has in sight, and what it last saw of the rest. A post is a planet that
 * it controls or has a ship at. Posts seldom change, so their sight is kept from cycle to cycle,
 * and only that of travelling fleets is worked out anew.
 */
export class Sight {
  /** In the map's order. */
  private readonly watched: readonly Watched[];
  /** The planets that can pass out of sight. Those seen from the capital cannot, while the war lasts. */
  private readonly distant: readonly Watched[];
  /** Null if the faction has no fleet on a journey. */
  private scouts: Scouts | null = null;
  private readonly enemy: Faction;
  private readonly range: number;

  /** @param memory is missing in a new galaxy, where both factions know the whole map */
  constructor(
    private readonly galaxy: Galaxy,
    private readonly faction: Faction,
    memory?: readonly (SightingSnapshot | null)[],
  ) {
    this.enemy = enemyOf(faction);
    this.range = galaxy.rules.constants.sightRange;
    this.watched = galaxy.planets.map((planet) => new Watched(planet, planet.orbit[faction]));
    this.watched.forEach(({ planet, sighting }, i) => {
      const saved = memory?.[i];
      if (saved) sighting.restore(saved, galaxy.catalogue);
      else sighting.record(planet, this.enemy, galaxy.cycle);
    });
    const capital = galaxy.capitals[faction];
    this.distant = this.watched.filter(({ planet }) => !this.overlooks(capital, planet));
    for (const entry of this.watched) entry.posts = Number(!this.distant.includes(entry));
    this.updatePosts();
    this.recordSightings();
  }

  /** Finds the planets from which the faction sees. Call it when ships or control may have changed. */
  updatePosts(): void {
    for (const post of this.watched) {
      const isPost = post.planet.controller === this.faction || post.presence.hasShips;
      if (isPost === post.isPost) continue;
      post.isPost = isPost;
      for (const other of this.distant) {
        if (this.overlooks(post.planet, other.planet)) other.posts += isPost ? 1 : -1;
      }
    }
  }

  /** Follows the faction's travelling fleets, and records all that is in sight. Call it after each cycle. */
  recordSightings(): void {
    const { cycle, fleets } = this.galaxy;
    this.scouts = null;
    for (const fleet of fleets.travelling) {
      if (fleet.faction !== this.faction) continue;
      (this.scouts ??= new Scouts(this.range)).positions.push(fleet.positionAt(cycle));
    }
    for (const entry of this.distant) {
      if (this.isInSight(entry)) entry.sighting.record(entry.planet, this.enemy, cycle);
    }
  }

  /** Planets are named by their index in the map. */
  seesPlanet(index: number): boolean {
    return this.isInSight(this.watched[index]!);
  }

  sightingOf(index: number): Sighting {
    const entry = this.watched[index]!;
    if (this.isInSight(entry)) entry.sighting.record(entry.planet, this.enemy, this.galaxy.cycle);
    return entry.sighting;
  }

  seesFleet(fleet: Fleet): boolean {
    if (fleet.faction === this.faction) return true;
    if (fleet.planet) return this.seesPlanet(this.galaxy.indexOf(fleet.planet));
    const position = fleet.positionAt(this.galaxy.cycle);
    for (const { isPost, planet } of this.watched) {
      if (isPost && isWithin(planet, position, this.range)) return true;
    }
    return this.scouts?.see(position) ?? false;
  }

  /** A planet in sight is null, since the galaxy itself says what the faction sees there. */
  snapshot(): (SightingSnapshot | null)[] {
    return this.watched.map((entry) => (this.isInSight(entry) ? null : entry.sighting.snapshot()));
  }

  private isInSight({ posts, planet }: Watched): boolean {
    return posts > 0 || (this.scouts?.see(planet) ?? false);
  }

  private overlooks(post: Planet, planet: Planet): boolean {
    return post.systemId === planet.systemId || isWithin(post, planet, this.range);
  }
}
