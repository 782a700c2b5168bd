import type { Faction, Galaxy, Planet } from '../../api/types.js';
import { count, figure } from '../../ui/words.js';
import type { PlanetChange, PlanetForecast } from './read-forecast.js';

/** A sentence about something that will happen in a cycle. */
export interface Prediction {
  cycle: number;
  text: string;
}

export const whenText = (cycle: number, now: number): string =>
  `in ${count(cycle - now, 'cycle')}${now > 0 ? `, at cycle ${figure(cycle)}` : ''}`;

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
export function predictionsOf(planet: Planet, forecast: PlanetForecast, { you }: Galaxy) {
  const { changes, aidEnd, warEnd } = forecast;
  const predictions = changePredictions(planet, changes, you);
  const last = changes.at(-1);
  if (forecast.isCutShort && last) {
    predictions.push({ cycle: last.cycle + 1, text: 'The ships there may start a battle' });
  }
  if (aidEnd) {
    const text = aidEnd.byShortage ? 'A shortage ends your aid' : 'Your aid reaches its goal';
    predictions.push({ cycle: aidEnd.cycle, text });
  }
  if (warEnd) {
    const verdict = warEnd.winner === you ? 'You win the war' : 'You lose the war';
    const text = warEnd.winner === 'draw' ? 'The war ends in a draw' : verdict;
    predictions.push({ cycle: warEnd.cycle, text });
  }
  return predictions.sort((a, b) => a.cycle - b.cycle);
}
