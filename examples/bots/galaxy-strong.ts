// A bot to measure yours against. galaxy-strategy.ts chooses its orders, and galaxy-drawing.ts shows why.
import { createInterface } from 'node:readline';
import { draw } from './galaxy-drawing.js';
import {
  attack,
  economy,
  type Fleet,
  type Galaxy,
  type Planet,
  type Rules,
} from './galaxy-strategy.js';

/** It sails when it is this many times as strong, since the enemy builds while it travels. */
const MARGIN = 2;

let rules: Rules | undefined;
for await (const line of createInterface(process.stdin)) {
  const turn = JSON.parse(line) as { game: Galaxy; rules: Rules };
  // Only the first line has the rules.
  rules ??= turn.rules;
  const orders = [...economy(turn.game, rules), ...(await attack(turn.game, seemsStronger))];
  console.log(JSON.stringify({ orders, debug: draw(turn.game, orders) }));
}

/** A rough guess at a battle: a side's strength is its power times its endurance. */
function seemsStronger(ours: Fleet[], { defences, militia }: Planet, theirs: Fleet[]): boolean {
  const sum = (fleets: Fleet[], key: 'attack' | 'defence' | 'endurance') =>
    fleets.reduce((total, fleet) => total + fleet[key], 0);
  const power = sum(theirs, 'defence') + defences.power + militia.power;
  const endurance = sum(theirs, 'endurance') + defences.endurance + militia.endurance;
  return sum(ours, 'attack') * sum(ours, 'endurance') > MARGIN * power * endurance;
}
