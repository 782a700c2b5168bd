export const FACTIONS = ['red', 'blue'] as const;
export type Faction = (typeof FACTIONS)[number];
export type PerFaction<T> = Record<Faction, T>;

export function enemyOf(faction: Faction): Faction {
  return faction === 'red' ? 'blue' : 'red';
}

export function perFaction<T>(valueOf: (faction: Faction) => T): PerFaction<T> {
  return { red: valueOf('red'), blue: valueOf('blue') };
}
