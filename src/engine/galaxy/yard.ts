import type { Build } from './build.js';
import { isBuilding } from './catalogue.js';
import type { Building } from './rules.js';

export const MAX_QUEUED_BUILDS = 100;

/** G13, G15: a planet's one project, and the orders that wait behind it. */
export class Yard {
  project: Build | null = null;
  queue: Build[] = [];

  /** The head of the queue, if the planet is idle. */
  get next(): Build | undefined {
    return this.project || this.queue.length === 0 ? undefined : this.queue[0];
  }

  get isEmpty(): boolean {
    return !this.project && this.queue.length === 0;
  }

  /** How many buildings are under way or queued: of one kind, or of any. */
  planned(kind?: Building): number {
    const counts = ({ item }: Build) => (kind ? item.id === kind : isBuilding(item.id));
    let planned = this.project && counts(this.project) ? 1 : 0;
    for (const build of this.queue) if (counts(build)) planned++;
    return planned;
  }

  startNext(): void {
    this.project = this.queue.shift() ?? null;
  }

  /** Returns whether the build was here. */
  cancel(buildId: string): boolean {
    const place = this.queue.findIndex((build) => build.id === buildId);
    if (place >= 0) this.queue.splice(place, 1);
    else if (this.project?.id === buildId) this.project = null;
    else return false;
    return true;
  }

  /** Drops the project and the queue, and returns how many builds that was. */
  clear(): number {
    const dropped = this.queue.length + (this.project ? 1 : 0);
    this.project = null;
    this.queue = [];
    return dropped;
  }
}
