import type { GalaxyEvent } from '../events.js';
import { FACTIONS } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { noticeOf } from './notices.js';
import type { GalaxyReport } from './report.js';
import { sentenceFor } from './wording.js';

/** G38: an event as each side that it concerns is told of it. Only names are read from the galaxy. */
export function reportsOf(event: GalaxyEvent, galaxy: Galaxy): GalaxyReport[] {
  const planet = 'planetId' in event ? galaxy.planet(event.planetId).name : '';
  return FACTIONS.flatMap((side) => {
    const notice = noticeOf(event, side);
    return notice ? { ...notice, text: sentenceFor(notice, planet) } : [];
  });
}
