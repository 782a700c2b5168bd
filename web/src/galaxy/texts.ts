import type { Galaxy, Rules } from '../api/types.js';
import { hrefOf } from '../app/routes.js';
import type { Outcome } from '../game/Ending.js';
import type { Manual } from '../game/Help.js';
import { figure } from '../ui/words.js';
import { enemyOf, fleetsOf, owns, playerName, shipCount } from './selectors.js';

export const manualFor = ({ outputDecides, constants: { farAidPercent } }: Rules): Manual => ({
  keys: [
    ['1 … 9 0', 'Open a system, or a planet in it'],
    ['Esc G', 'One screen out; the whole galaxy'],
    ['H E P', 'Your capital; the enemy’s; your next planet'],
    ['← ↑ → ↓', 'Pan'],
    ['+ -', 'Zoom'],
    ['B X', 'Build; demolish'],
    ['A', 'Send aid'],
    ['D C', 'Dispatch a fleet; conquer'],
    ['F', 'Split, merge, reorder or scrap ships'],
    ['Space', 'Pause and resume, or step one cycle'],
    ['[ ]', 'Slower, faster'],
    ['N', 'Lock-step: run to the next event, or end your turn'],
  ],
  rules: [
    `You win by taking the enemy capital, by force or by loyalty. You lose when yours is taken. If both stand at the last cycle, ${outputDecides ? 'the greater output wins' : 'the war is a draw'}.`,
    'Materials are a capacity. Mines supply them, and every ship, factory, defence and shipment of aid ties some up for as long as it exists. Factories speed up building, and ships need one.',
    'A planet belongs to the side that has more than 75% of its loyalty. Aid raises your share a little every cycle. The ring around a planet shows that share, with marks at 25% and 75%.',
    farAidPercent < 100
      ? `Aid counts in full in a system where its sender owns a planet, and only ${farAidPercent}% elsewhere. A planet in rebellion is not owned.`
      : 'In this war, aid counts in full wherever it is sent.',
    'A fleet attacks an enemy planet on arrival, and a neutral one when ordered to. A conquered planet is in rebellion and yields nothing until its loyalty passes 75%, so keep a ship there.',
    'Attackers fight with their attack, and defenders with their defence. Damaged ships mend at your own planets.',
  ],
});

/** How a sentence names the winner and the loser: as the player and their enemy, or by name. */
interface Parties {
  winner: string;
  loser: string;
  losersCapital: string;
}

function partiesOf({ winner, you, players }: Galaxy, watching: boolean): Parties {
  const won = winner === you;
  if (watching) {
    const loser = playerName(players, won ? enemyOf(you) : you);
    const losersCapital = `${loser}’s capital`;
    return {
      winner: playerName(players, won ? you : enemyOf(you)),
      loser,
      losersCapital,
    };
  }
  return won
    ? { winner: 'You', loser: 'The enemy', losersCapital: 'The enemy capital' }
    : { winner: 'The enemy', loser: 'You', losersCapital: 'Your capital' };
}

export const bothForfeited = ({
  winner,
  endReason,
}: Pick<Galaxy, 'winner' | 'endReason'>): boolean =>
  winner === 'draw' && (endReason === 'resigned' || endReason === 'timeout');

function reasonOf(galaxy: Galaxy, parties: Parties): string {
  const { endReason, winner, factions } = galaxy;
  const { loser, losersCapital } = parties;
  switch (endReason) {
    case 'capital-conquered':
      return `${losersCapital} has been conquered.`;
    case 'capital-defected':
      return `${losersCapital} has changed sides.`;
    case 'both-capitals-taken':
      return 'Both capitals fell in the same cycle.';
    case 'max-cycles': {
      const passed = 'The last cycle has passed, and both capitals stand.';
      if (winner !== 'red' && winner !== 'blue') return passed;
      const outputs = [winner, enemyOf(winner)].map((side) =>
        figure(factions[side].materials.output),
      );
      return `${passed} ${parties.winner} had the greater output, ${outputs.join(' to ')}.`;
    }
    case 'resigned':
      return winner === 'draw' ? 'Both sides forfeited.' : `${loser} resigned.`;
    case 'timeout':
      return `${winner === 'draw' ? 'Both sides' : loser} ran out of time.`;
    case 'stopped':
      return 'The war was stopped before either capital fell.';
    default:
      return 'The war is over.';
  }
}

export function outcomeOf(galaxy: Galaxy, watching: boolean): Outcome | null {
  const { winner, you, planets } = galaxy;
  if (galaxy.status !== 'finished') return null;
  const parties = partiesOf(galaxy, watching);
  const reason = reasonOf(galaxy, parties);
  const cycles = figure(galaxy.cycle);
  const newGalaxy = {
    label: 'New galaxy',
    href: hrefOf({ page: 'game-launcher', name: 'new-galaxy' }),
  };
  const undecided = {
    verdict: galaxy.endReason === 'stopped' ? 'Stopped' : 'Draw',
    title: bothForfeited(galaxy) ? 'No winner' : undefined,
  } as const;
  if (watching) {
    const decided = { verdict: 'Victory', title: `${parties.winner} wins` } as const;
    const result = winner === 'draw' ? undecided : decided;
    return { ...result, reason, figures: { Cycles: cycles }, next: newGalaxy };
  }
  return {
    ...(winner === 'draw' ? undecided : { verdict: winner === you ? 'Victory' : 'Defeat' }),
    reason,
    figures: {
      Cycles: cycles,
      Planets: `${planets.filter((planet) => owns(you, planet)).length} of ${planets.length}`,
      Ships: figure(shipCount(fleetsOf(galaxy, you))),
    },
    next: galaxy.stage
      ? { label: 'Back to the campaign', href: hrefOf({ page: 'game-launcher', name: 'campaign' }) }
      : newGalaxy,
  };
}
