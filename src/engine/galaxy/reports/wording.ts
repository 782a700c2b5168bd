import { isForfeit } from '../../early-end.js';
import { plural } from '../../plural.js';
import type { Faction } from '../faction.js';
import type { GalaxyReportData, GalaxyReportType, Notice } from './report.js';

/** `planet` is the name of the planet in the data, if any. `home` is whether it is the side's capital. */
type Wording<Type extends GalaxyReportType> = (
  data: GalaxyReportData[Type],
  planet: string,
  side: Faction,
  home: boolean,
) => string;

const WORDINGS: { [Type in GalaxyReportType]: Wording<Type> } = {
  'build.started': ({ item }, planet) => `${planet} has started to build ${a(item)}.`,
  'build.completed': ({ item, fleetId, idle }, planet) =>
    `${planet} has built ${a(item)}${fleetId ? ` for fleet ${fleetId}` : ''}${idle ? ' and is idle' : ''}.`,
  'queue.blocked': ({ item, cause }, planet) =>
    `The queue of ${planet} is blocked: its ${item} needs ${cause === 'factory-required' ? 'a factory' : 'more free materials'}.`,

  'fleet.arrived': ({ fleetId, ships }, planet) =>
    `Fleet ${fleetId} has arrived at ${planet} with ${plural(ships, 'ship')}.`,
  'fleet.approaching': ({ ships, arrivesAt }, planet, _side, home) =>
    `An enemy fleet of ${plural(ships, 'ship')} will reach ${home ? `your capital ${planet}` : planet} in cycle ${arrivesAt}.`,
  'fleet.repaired': ({ fleetId }, planet) => `Fleet ${fleetId} is fully repaired at ${planet}.`,
  'fleet.destroyed': ({ fleetId }, planet) => `Fleet ${fleetId} was destroyed at ${planet}.`,

  'battle.started': ({ role, opponent }, planet, _side, home) => {
    if (home) return `The enemy is attacking your capital ${planet}.`;
    if (role === 'defender') return `The enemy is attacking you at ${planet}.`;
    return `Your ships are attacking ${opponent === 'neutral' ? 'neutral' : 'the enemy at'} ${planet}.`;
  },
  'battle.ended': (data, planet) => {
    const result = {
      won: `You won the battle at ${planet}`,
      lost: `You lost the battle at ${planet}`,
      draw: `The battle at ${planet} destroyed both sides`,
      'broken-off': `The battle at ${planet} was broken off`,
    }[data.outcome];
    const enemy = data.opponent === 'neutral' ? '' : `, the enemy ${data.enemyShipsLost}`;
    const ground = data.defencesLost ? `, the planet ${plural(data.defencesLost, 'defence')}` : '';
    return `${result} after ${plural(data.rounds, 'round')}. You lost ${plural(data.shipsLost, 'ship')}${enemy}${ground}.`;
  },

  'planet.conquered': ({ from }, planet) =>
    `You have conquered ${planet}${from ? ' from the enemy' : ''}, and it is in rebellion.`,
  'planet.gained': ({ cause }, planet) =>
    ({
      loyalty: `${planet} has joined you.`,
      occupation: `The rebellion on ${planet} is over, and the planet is yours.`,
      liberation: `${planet} is free of its occupier, and is yours.`,
    })[cause],
  'planet.lost': ({ cause, to, buildsLost }, planet) => {
    const fate = to ? `${planet} has gone over to the enemy` : `${planet} has turned neutral`;
    const builds = buildsLost ? `, which cost you ${plural(buildsLost, 'build')}` : '';
    return `${cause === 'conquest' ? `The enemy has conquered ${planet}` : fate}${builds}.`;
  },
  'planet.changed': ({ status }, planet) =>
    ({
      neutral: `The enemy has lost ${planet}, which is neutral again.`,
      owned: `The enemy now owns ${planet}.`,
      rebellion: `The enemy has conquered neutral ${planet}.`,
    })[status],
  'planet.courted': ({ materials, farAidPercent }, planet, _side, home) =>
    `The enemy is courting your ${home ? 'capital' : 'planet'} ${planet} with ${plural(materials, 'material')} of aid${shareThatCounts(farAidPercent)}.`,
  'enemy-aid.raised': ({ materials, previous, farAidPercent }, planet, _side, home) =>
    `The enemy has raised its aid to ${home ? `your capital ${planet}` : planet} from ${previous} to ${materials}${shareThatCounts(farAidPercent)}.`,
  'capital.loyalty-fell': ({ loyalty, fallsAt }, planet) =>
    `The loyalty of your capital ${planet} has sunk to ${Math.ceil(loyalty)}%.${fallsAt === null ? '' : ` At this rate you lose the war in cycle ${fallsAt}.`}`,
  'occupation.ended': ({ cause, to }, planet) =>
    cause === 'defeat'
      ? `The enemy has ended your occupation of ${planet} by force.`
      : `With no ship of yours left there, ${planet} is ${to ? 'the enemy’s' : 'neutral'}.`,

  'aid.cut': ({ materials, freed }, planet) =>
    `For lack of materials, your aid to ${planet} was cut from ${materials + freed} to ${materials}.`,
  'aid.ended': ({ cause, freed }, planet) =>
    cause === 'fulfilled'
      ? `Your aid to ${planet} has reached its goal, which frees ${plural(freed, 'material')}.`
      : `For lack of materials, your aid to ${planet} has ended.`,
  'shortage.began': ({ deficit }) =>
    `You are ${plural(deficit, 'material')} short: projects and repairs stop until you scrap, demolish or cancel enough.`,
  'shortage.ended': () => 'The shortage is over: projects and repairs go on.',

  'game.ended': ({ winner, reason }, _planet, side) => {
    const won = winner === side;
    const loser = won ? 'the enemy' : winner === 'draw' ? 'both sides' : 'you';
    const richer = won ? 'your' : 'the enemy’s';
    const cause = {
      'capital-conquered': won ? 'you conquered the enemy’s capital' : 'your capital was conquered',
      'capital-defected': won ? 'the enemy’s capital joined you' : 'your capital joined the enemy',
      'both-capitals-taken': 'both capitals were taken in the same cycle',
      'max-cycles': `the last cycle has passed${winner === 'draw' ? '' : `, and ${richer} output is the greater`}`,
      resigned: winner === 'draw' ? 'both sides forfeited' : `${loser} resigned`,
      timeout: `${loser} ran out of time`,
      'max-moves': 'the limit on moves was reached',
      stopped: 'it was stopped before its end',
    }[reason];
    if (winner === 'draw' && isForfeit(reason)) return `Nobody has won the war: ${cause}.`;
    if (winner === 'draw') return `The war is a draw: ${cause}.`;
    return `You have ${won ? 'won' : 'lost'} the war: ${cause}.`;
  },
};

export function sentenceFor<Type extends GalaxyReportType>(
  { type, data, side }: Notice<Type>,
  planet: string,
  home: boolean,
): string {
  return WORDINGS[type](data, planet, side, home);
}

function shareThatCounts(percent: number | undefined): string {
  return percent === undefined ? '' : `, of which ${percent}% counts`;
}

function a(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
