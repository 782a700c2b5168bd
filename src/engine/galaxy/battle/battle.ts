import { type PerFaction, perFaction } from '../faction.js';
import type { BattleSnapshot } from '../snapshots/snapshot.js';
import type { Engagement } from './engagement.js';

/** The running tally of a battle. It lasts as long as the same sides fight in the same roles. */
export class Battle {
  rounds = 0;
  shipsLost: PerFaction<number> = { red: 0, blue: 0 };
  defencesLost = 0;

  constructor(readonly roles: Engagement) {}

  static restore(saved: BattleSnapshot): Battle {
    const battle = new Battle(perFaction((faction) => saved.roles[faction]));
    battle.rounds = saved.rounds;
    battle.shipsLost = perFaction((faction) => saved.shipsLost[faction]);
    battle.defencesLost = saved.defencesLost;
    return battle;
  }

  isBetween(roles: Engagement | null): boolean {
    return roles?.red === this.roles.red && roles.blue === this.roles.blue;
  }

  snapshot(): BattleSnapshot {
    const { roles, rounds, shipsLost, defencesLost } = this;
    return { roles: { ...roles }, rounds, shipsLost: { ...shipsLost }, defencesLost };
  }
}
