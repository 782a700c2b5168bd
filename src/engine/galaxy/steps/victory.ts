import type { GalaxyEvent } from '../events.js';
import type { Galaxy } from '../galaxy.js';
import { countMaterials } from '../materials.js';
import type { Outcome } from '../outcome.js';

/** G7, G8: ends the game if a capital has fallen or the last cycle has run. */
export function victory(galaxy: Galaxy, events: GalaxyEvent[]): void {
  galaxy.outcome = outcomeOf(galaxy, events);
  if (galaxy.outcome) events.push({ type: 'game-ended', ...galaxy.outcome });
}

function outcomeOf(galaxy: Galaxy, events: readonly GalaxyEvent[]): Outcome | null {
  const { red, blue } = galaxy.capitals;
  const redFell = red.controller !== 'red';
  const blueFell = blue.controller !== 'blue';
  if (redFell && blueFell) return { winner: 'draw', reason: 'both-capitals-taken' };
  if (!redFell && !blueFell) {
    if (galaxy.cycle < galaxy.setup.maxCycles) return null;
    return { winner: winnerAtLimit(galaxy), reason: 'max-cycles' };
  }
  // The capital's status does not show how it fell, because enough aid ends a rebellion
  // in the cycle of the conquest.
  const { id } = redFell ? red : blue;
  const conquered = events.some(
    (event) =>
      event.type === 'planet-passed' && event.planetId === id && event.cause === 'conquest',
  );
  return {
    winner: redFell ? 'blue' : 'red',
    reason: conquered ? 'capital-conquered' : 'capital-defected',
  };
}

function winnerAtLimit(galaxy: Galaxy): Outcome['winner'] {
  const { red, blue } = countMaterials(galaxy);
  if (!galaxy.rules.outputDecides || red.output === blue.output) return 'draw';
  return red.output > blue.output ? 'red' : 'blue';
}
