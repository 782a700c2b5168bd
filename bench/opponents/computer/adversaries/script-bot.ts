import type { Faction } from '../../../../src/engine/galaxy/index.js';
import { type AidPlan, commit, hideAid, saveCapital, spendOnAid } from './aid.js';
import { buildDefences, buildMines, buildShips, keepFactories, makeRoom } from './building.js';
import { type Feints, moveFleets } from './fleets.js';
import type { Script } from './parameters.js';
import { Turn } from './turn.js';
import type { Bot } from '../bots.js';

/** A bot for one game, as a user could write it: it reads the public view, and shares no code with the computer. */
export function scriptBot(script: Script, faction: Faction, cyclesPerTurn?: number): Bot {
  const { pace, blinkPeriod } = script;
  const feints: Feints = new Map();
  return {
    faction,
    isDue: (cycle) =>
      cyclesPerTurn
        ? cycle % cyclesPerTurn === 0
        : cycle % pace === 0 || (blinkPeriod > 1 && cycle % blinkPeriod <= 1),
    play(known, give) {
      const turn = new Turn(known, faction, script, cyclesPerTurn, give);
      const aid: AidPlan = new Map();
      makeRoom(turn, 0);
      saveCapital(turn, aid);
      buildDefences(turn);
      buildMines(turn);
      script.tactic?.(turn, aid);
      keepFactories(turn);
      if (!script.tactic) {
        buildShips(turn);
        moveFleets(turn, feints);
      }
      spendOnAid(turn, aid);
      if (blinkPeriod > 1) hideAid(turn, aid);
      commit(turn, aid);
      return [];
    },
  };
}
