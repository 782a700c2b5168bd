import type { GalaxyEvent } from '../events.js';
import { FACTIONS } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { noticeOf } from './notices.js';
import type { GalaxyReport } from './report.js';
import { sentenceFor } from './wording.js';

/** G38: the reports of an event, one for each side that it concerns. Only the map is read from the galaxy. */
export function reportsOf(event: GalaxyEvent, galaxy: Galaxy): GalaxyReport[] {
  const planet = 'planetId' in event ? galaxy.planet(event.planetId) : undefined;
  const reports: GalaxyReport[] = [];
  for (const side of FACTIONS) {
    const notice = noticeOf(event, side);
    if (!notice) continue;
    const text = sentenceFor(notice, planet?.name ?? '', planet?.capitalOf === side);
    reports.push(Object.assign(notice, { text }));
  }
  return reports;
}
