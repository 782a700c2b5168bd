import { RULES } from '../../engine/galaxy/index.js';

const { constants: c, buildings, ships } = RULES;

const MAZE = `Eat every cookie on each screen. @ is you, % a ghost, # a wall, * a cookie and & a portal.
Places are x,y from 0,0 at the top left, so up lowers y. An opening in the border leads to the other side.
You and each ghost take one step in turn. A ghost that meets you costs a life, and everybody starts again.
Each screen after the first adds a ghost, up to four, and is worth more points.
A portal puts whoever enters it on another, drawn at random, and is then used up. The last one turns into a wall.
Call move with "move" (up, down, left, right or pass), or with a list of "moves".
A list stops at a wall, a lost life or the end of a screen. Walking into a wall costs no turn.
`;

const GALAXY = `Take the enemy's capital: conquer it with ships, or raise its loyalty to you above ${c.ownershipPercent}%.

Materials are a capacity, not a stock. Each mine gives ${c.mineOutput}. Ships, factories, defences, projects and aid tie up theirs while they exist. With less than none free, aid is cut, and then building stalls.
Building: each building takes one slot of a planet's size, and a mine also takes a deposit. A planet builds one thing at a time, at ${c.factoryWork} materials a cycle for each factory. With no factory it does ${c.handWork}, and cannot build ships.
Loyalty: a planet that is more than ${c.ownershipPercent}% loyal to you is yours. Aid is a standing order: each material moves one unit a cycle, and 1% is ${c.unitsPerPercentPerSize} units times the planet's size. Enemy aid cancels yours, so answer aid at your capital with as much. Small planets with many deposits pay back soonest.
Fleets: a journey takes distance / the slowest ship's speed. A fleet attacks an enemy planet on arrival, and a neutral one only if told to conquer. Each cycle attackers deal their attack and defenders their defence. A defence has power ${c.defencePower} and endurance ${c.defenceEndurance}, and adds ${c.defenceBonusPercent}% to the ships beside it. A militia has power ${c.militiaPower} and endurance ${c.militiaEndurance} for each slot of size.
A conquered planet yields nothing until it is loyal, and a ship of yours must stay there until then.
Under fog you see forces only near your planets and fleets. "seen at" gives the age of the rest.

Buildings, by materials: ${buildings.map(({ id, materials }) => `${id} ${materials}`).join(', ')}.
Ships, by materials/attack/defence/speed. Endurance equals materials:
${ships.map((ship) => `${ship.id} ${ship.materials}/${ship.attack}/${ship.defence}/${ship.speed}`).join(', ')}.

Call give_orders with "orders" and "advance", a number of cycles. 20 to 50 at a time is a good pace.
{"type":"build","planetId":"p1","item":"mine","queue":true}
{"type":"aid","planetId":"p2","materials":300}
{"type":"dispatch","fleetId":"f1","planetId":"p7","conquer":true}
The tool's schema has the others. "stopOnReport" ends an advance early, and forecast tries orders out.
`;

/** Short accounts of the games for a language model. The figures come from the engine. */
export const RULES_TEXTS = { maze: MAZE, galaxy: GALAXY };
