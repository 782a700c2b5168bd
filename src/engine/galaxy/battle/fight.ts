import type { Force } from './force.js';

export const BATTLE_WINNERS = ['attacker', 'defender', 'draw'] as const;

export interface FightResult {
  winner: (typeof BATTLE_WINNERS)[number];
  rounds: number;
}

/** G34: both sides fire at once. */
export function fightRound(a: Force, b: Force): void {
  const powerOfA = a.power;
  a.takeHits(b.power);
  b.takeHits(powerOfA);
}

/** Fights round after round, with no reinforcements, until a side falls or neither can do harm. */
export function fightToTheEnd(attacker: Force, defender: Force): FightResult {
  let rounds = 0;
  while (attacker.isStanding && defender.isStanding && attacker.power + defender.power > 0) {
    fightRound(attacker, defender);
    rounds++;
  }
  if (attacker.isStanding === defender.isStanding) return { winner: 'draw', rounds };
  return { winner: attacker.isStanding ? 'attacker' : 'defender', rounds };
}
