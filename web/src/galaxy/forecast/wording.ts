import type { Faction, Galaxy, Planet } from '../../api/types.js';
import { count, figure, percent } from '../../ui/words.js';
import { enemyOf, owns } from '../selectors.js';
import type { FleetForecast, PlanetChange, PlanetForecast, WarEnd } from './read-forecast.js';

/** A sentence about something that will happen in a cycle. */
export interface Prediction {
  cycle: number;
  text: string;
}

export const whenText = (cycle: number, from: number, namesCycle: boolean): string =>
  `in ${count(cycle - from, 'cycle')}${namesCycle && from > 0 ? `, at cycle ${figure(cycle)}` : ''}`;

function changeText(from: Omit<PlanetChange, 'cycle'>, to: PlanetChange, you: Faction): string {
  const mine = to.controller === you;
  if (to.status === 'neutral') return 'It turns neutral';
  if (to.status !== 'owned') return mine ? 'You conquer it' : 'The enemy takes it by force';
  const whose = mine ? 'yours' : 'the enemy’s';
  const endsRebellion = from.status === 'rebellion' && from.controller === to.controller;
  return endsRebellion ? `The rebellion ends and it is ${whose}` : `It becomes ${whose}`;
}

export function changePredictions(planet: Planet, changes: PlanetChange[], you: Faction) {
  return changes.map((change, index): Prediction => ({
    cycle: change.cycle,
    text: changeText(changes[index - 1] ?? planet, change, you),
  }));
}

/** All that a forecast says of a planet, earliest first. */
export function predictionsOf(planet: Planet, forecast: PlanetForecast, galaxy: Galaxy) {
  const { changes, cutShortAt, aidEnd, warEnd } = forecast;
  const predictions = changePredictions(planet, changes, galaxy.you);
  if (cutShortAt) {
    predictions.push({ cycle: cutShortAt, text: 'Ships in its system may start a battle' });
  }
  if (aidEnd) {
    const text = aidEnd.byShortage ? 'A shortage ends your aid' : 'Your aid reaches its goal';
    predictions.push({ cycle: aidEnd.cycle, text });
  }
  if (warEnd) predictions.push({ cycle: warEnd.cycle, text: warEndText(warEnd, galaxy) });
  return predictions.sort((a, b) => a.cycle - b.cycle);
}

function warEndText({ winner, atLastCycle }: WarEnd, { you, visibility }: Galaxy): string {
  // A dry run under fog leaves out the enemy's unseen mines, so it may name the wrong winner.
  if (atLastCycle && visibility === 'fog') return 'The war reaches its last cycle';
  if (winner === 'draw') return 'The war ends in a draw';
  return `You ${winner === you ? 'win' : 'lose'} the war${atLastCycle ? ' on output' : ''}`;
}

export const losesCapital = ({ warEnd }: PlanetForecast, you: Faction): boolean =>
  warEnd?.winner === enemyOf(you) && !warEnd.atLastCycle;

const OUTCOMES: Partial<Record<string, string>> = {
  won: 'victory',
  lost: 'defeat',
  draw: 'both sides destroyed',
};

/** Sums up what an order to a fleet leads to. The loss of the capital outweighs any battle. */
export function fleetHeadline(fleet: FleetForecast, planet: PlanetForecast, you: Faction): string {
  if (losesCapital(planet, you)) return 'Forecast: your capital falls';
  if (!fleet.arrives) {
    return planet.warEnd ? 'The war ends before it arrives' : 'Too far away to forecast';
  }
  const parts = fleet.battles.map(
    ({ outcome, rounds }) => `${OUTCOMES[outcome] ?? 'no winner'} in ${count(rounds, 'round')}`,
  );
  if (fleet.stillFighting) parts.push('a battle that is still on when the forecast ends');
  return parts.length > 0 ? `Forecast: ${parts.join(', then ')}` : 'No battle: it will wait there';
}

/** Says why a planet does not change hands under aid that stops at `untilPercent`. */
export function whyUnchanged(
  planet: Planet,
  { aidEnd, warEnd, cutShortAt }: PlanetForecast,
  untilPercent: number,
  you: Faction,
): string {
  if (cutShortAt) return 'It does not change hands before the forecast ends.';
  if (owns(you, planet)) return 'It stays yours.';
  if (aidEnd?.byShortage) return 'It does not change hands before a shortage ends your aid.';
  if (aidEnd) {
    return `It does not change hands, because the aid stops at a loyalty of ${percent(untilPercent)}.`;
  }
  return warEnd
    ? 'It does not change hands before the war ends.'
    : 'With this much, it does not change hands.';
}
