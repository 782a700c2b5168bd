import type { Planet } from '../planet.js';
import { sum } from './appraisal.js';
import type { PlanningContext } from './planning-context.js';

// What the enemy has and could do. Under fog these are guesses, from what is public and what was last seen.

/** An enemy colony that is out of sight is assumed to have mined this share of its remaining deposits. */
const UNSEEN_PROGRESS = 0.4;
/** This share of the enemy's materials that nothing in sight accounts for is likely to be ships. */
const HIDDEN_SHIP_SHARE = 0.5;

export function likelyMines({ enemy }: PlanningContext, planet: Planet): number {
  const { mines, deposits, seenAt, owner } = planet;
  return seenAt === null || owner !== enemy ? mines : mines + UNSEEN_PROGRESS * (deposits - mines);
}

export function enemyOutput(context: PlanningContext): number {
  const { galaxy, enemy, theirs } = context;
  if (galaxy.knowsEconomyOf(enemy)) return theirs.output;
  const mines = sum(galaxy.planets, (p) => (p.owner === enemy ? likelyMines(context, p) : 0));
  return Math.max(mines * galaxy.rules.constants.mineOutput, theirs.used);
}

/** The most aid that the enemy could send in one cycle, if it gave up everything that it may. */
export function enemyAidLimit(context: PlanningContext): number {
  return Math.max(0, enemyOutput(context) - context.galaxy.catalogue.buildings.defence.materials);
}

/** The materials that the enemy could move to any planet's aid without giving up a ship or a building. */
export function enemyAidAtHand(context: PlanningContext): number {
  const { used, usedBy } = context.theirs;
  return Math.max(0, enemyOutput(context) - used) + usedBy.aid;
}

/** The most that the enemy may have in ships out of sight. Its aid is public, so that is ruled out. */
export function unexplainedMaterials(context: PlanningContext): number {
  const { galaxy, enemy, theirs } = context;
  return galaxy.knowsEconomyOf(enemy) ? 0 : enemyOutput(context) - theirs.used;
}

export function likelyEnemyShips(context: PlanningContext): number {
  return context.theirs.usedBy.ships + HIDDEN_SHIP_SHARE * unexplainedMaterials(context);
}

/** Under fog, the output of mines that nobody owns now. It may have paid for ships, which outlast it. */
export function lostOutput({ galaxy, enemy }: PlanningContext): number {
  if (galaxy.knowsEconomyOf(enemy)) return 0;
  const mines = sum(galaxy.planets, (p) => (p.owner || p.controller === enemy ? 0 : p.mines));
  return mines * galaxy.rules.constants.mineOutput;
}
