import type { Faction } from './faction.js';
import type { Galaxy } from './galaxy.js';
import type { Objection } from './refusals.js';

export interface Materials {
  output: number;
  used: number;
  free: number;
  /** What `used` is made of. */
  usedBy: Record<'ships' | 'factories' | 'defences' | 'projects' | 'aid', number>;
}

/** G9, G10: a faction's capacity and what takes it up. It is counted afresh, so it cannot drift. */
export function materialsOf(galaxy: Galaxy, faction: Faction): Materials {
  const { factory, defence } = galaxy.catalogue.buildings;
  const { mineOutput } = galaxy.rules.constants;
  const usedBy = { ships: 0, factories: 0, defences: 0, projects: 0, aid: 0 };
  let output = 0;
  for (const fleet of galaxy.fleets) if (fleet.faction === faction) usedBy.ships += fleet.materials;
  for (const planet of galaxy.planets) {
    usedBy.aid += planet.aidFrom(faction);
    if (planet.owner !== faction) continue;
    output += planet.mines * mineOutput;
    usedBy.factories += planet.factories * factory.materials;
    usedBy.defences += planet.garrison.defences * defence.materials;
    usedBy.projects += planet.yard.project?.item.materials ?? 0;
  }
  const used = usedBy.ships + usedBy.factories + usedBy.defences + usedBy.projects + usedBy.aid;
  return { output, used, free: output - used, usedBy };
}

export function lackOfMaterials(what: string, needed: number, free: number): Objection | null {
  if (needed <= free) return null;
  const left = free < 0 ? `none are free and ${-free} are lacking already` : `${free} are free`;
  return { code: 'insufficient-materials', detail: `${what} needs ${needed} materials, ${left}.` };
}
