import type { SideReport } from '../definition.js';
import type { Point } from '../input/point.dto.js';
import type { MazeEvent, MazeReportData } from './events.js';
import type { Maze } from './maze.js';
import { type Side, SIDES, SUBSTITUTE } from './seats.js';
import type { Actor } from './turn.js';

/** What each side's reports call the player. */
const WORDS = {
  player: { subject: 'You', object: 'you', possessive: 'your', has: 'You have' },
  ghosts: { subject: 'The player', object: 'the player', possessive: 'their', has: 'They have' },
};
type Words = (typeof WORDS)[Side];

/** Adds a sentence that describes the event, for each side that has a seat. */
export function reportsOf(event: MazeEvent, { setup }: Maze): SideReport<Side>[] {
  const sides = setup.ghostsHaveSeat ? SIDES : (['player'] as const);
  return sides.map((side) => ({ side, ...reportOf(event, side) }));
}

export function reportOf(event: MazeEvent, side: Side = 'player'): MazeEvent & { text: string } {
  return { ...event, text: sentenceFor(event, WORDS[side]) };
}

function sentenceFor({ type, data }: MazeEvent, player: Words): string {
  switch (type) {
    case 'screen.started':
      return `Screen ${data.screen} begins, with ${count(data.cookies, 'cookie')} and ${count(data.ghosts, 'ghost')}.`;
    case 'screen.cleared':
      return `${player.subject} cleared screen ${data.screen}, for a bonus of ${data.bonus} points.`;
    case 'portal.used': {
      const sealed =
        data.portalsLeft === 0 ? ' That was the last portal, so it is now a wall.' : '';
      return `${nameOf(data.actor, player)} entered the portal at ${place(data.entrance)} and came out at ${place(data.exit)}.${sealed}`;
    }
    case 'life.lost':
      return `${nameOf(data.ghost, player)} caught ${player.object} at ${place(data.cell)}. ${player.has} ${count(data.lives, 'life', 'lives')} left.`;
    case 'ghosts.resigned':
      return `The ghosts' bot has given up, so ${SUBSTITUTE} hunts for the rest of the game.`;
    case 'game.ended':
      return `${endingOf(data, player)}, with ${count(data.score, 'point')}.`;
  }
}

function endingOf(
  { reason, screen }: MazeReportData['game.ended'],
  { subject, possessive }: Words,
): string {
  if (reason === 'cleared') return `${subject} cleared the last screen and won`;
  const loss = {
    'out-of-lives': `${subject} lost ${possessive} last life`,
    resigned: `${subject} resigned`,
    timeout: `${subject} ran out of time`,
    'max-moves': `${subject} reached the limit on moves`,
    stopped: 'The game was stopped',
  }[reason];
  return `${loss} on screen ${screen}`;
}

function nameOf(actor: Actor, player: Words): string {
  return actor === 'player' ? player.subject : actor.replace('ghost', 'Ghost ');
}

function place({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount === 0 ? 'no' : amount} ${amount === 1 ? one : many}`;
}
