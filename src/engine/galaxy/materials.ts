import type { Materials } from './dto/faction.dto.js';
import type { PerFaction } from './faction.js';
import type { Galaxy } from './galaxy.js';
import type { Objection } from './refusals.js';

/**
 * G9, G10: each faction's capacity and what takes it up. It is counted on each call, so no
 * running total can go wrong. One pass counts both factions, since every cycle needs both.
 */
export function countMaterials(galaxy: Galaxy): PerFaction<Materials> {
  const { factory, defence } = galaxy.catalogue.buildings;
  const { mineOutput } = galaxy.rules.constants;
  const red = nothing();
  const blue = nothing();
  for (const fleet of galaxy.fleets) {
    (fleet.faction === 'red' ? red : blue).usedBy.ships += fleet.materials;
  }
  for (const planet of galaxy.planets) {
    const { aid, owner } = planet;
    if (aid.red) red.usedBy.aid += aid.red.materials;
    if (aid.blue) blue.usedBy.aid += aid.blue.materials;
    if (owner === null) continue;
    const materials = owner === 'red' ? red : blue;
    materials.output += planet.mines * mineOutput;
    materials.usedBy.factories += planet.factories * factory.materials;
    materials.usedBy.defences += planet.garrison.defences * defence.materials;
    materials.usedBy.projects += planet.yard.project?.item.materials ?? 0;
  }
  return { red: totalled(red), blue: totalled(blue) };
}

function nothing(): Materials {
  const usedBy = { ships: 0, factories: 0, defences: 0, projects: 0, aid: 0 };
  return { output: 0, used: 0, free: 0, usedBy };
}

function totalled(materials: Materials): Materials {
  const { ships, factories, defences, projects, aid } = materials.usedBy;
  materials.used = ships + factories + defences + projects + aid;
  materials.free = materials.output - materials.used;
  return materials;
}

export function lackOfMaterials(what: string, needed: number, free: number): Objection | null {
  if (needed <= free) return null;
  const left = free < 0 ? `none are free and ${-free} are lacking already` : `${free} are free`;
  return { code: 'insufficient-materials', detail: `${what} needs ${needed} materials, ${left}.` };
}
