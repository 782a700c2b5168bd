import type { PlayedOutput } from '../contest.js';
import type { Materials } from './dto/faction.dto.js';
import type { Faction, PerFaction } from './faction.js';
import type { Galaxy } from './galaxy.js';

/** Adds a cycle to `outputLead`. If neither side has any output, they are level. */
export function countOutput(galaxy: Galaxy, { red, blue }: PerFaction<Materials>): void {
  if (!galaxy.rules.outputDecides || galaxy.knownTo || red.output === blue.output) return;
  galaxy.outputLead += (red.output - blue.output) / (red.output + blue.output);
}

export function playedOutput({ cycle, outputLead, setup }: Galaxy, faction: Faction): PlayedOutput {
  const lead = (faction === 'red' ? outputLead : -outputLead) / Math.max(1, cycle);
  return { playedPart: cycle / setup.maxCycles, playedShare: (1 + lead) / 2 };
}
