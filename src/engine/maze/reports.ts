import type { Point } from '../input/point.dto.js';
import type { MazeEvent, MazeReportData } from './events.js';
import type { Actor } from './turn.js';

/** Adds a sentence that describes the event to the player. */
export function reportOf(event: MazeEvent): MazeEvent & { text: string } {
  return { ...event, text: sentenceFor(event) };
}

function sentenceFor({ type, data }: MazeEvent): string {
  switch (type) {
    case 'screen.started':
      return `Screen ${data.screen} begins, with ${count(data.cookies, 'cookie')} and ${count(data.ghosts, 'ghost')}.`;
    case 'screen.cleared':
      return `You cleared screen ${data.screen}, for a bonus of ${data.bonus} points.`;
    case 'portal.used': {
      const sealed =
        data.portalsLeft === 0 ? ' That was the last portal, so it is now a wall.' : '';
      return `${nameOf(data.actor)} entered the portal at ${place(data.entrance)} and came out at ${place(data.exit)}.${sealed}`;
    }
    case 'life.lost':
      return `${nameOf(data.ghost)} caught you at ${place(data.cell)}. You have ${count(data.lives, 'life', 'lives')} left.`;
    case 'game.ended':
      return `${endingOf(data)}, with ${count(data.score, 'point')}.`;
  }
}

function endingOf({ reason, screen }: MazeReportData['game.ended']): string {
  if (reason === 'cleared') return 'You cleared the last screen and won';
  const loss = {
    'out-of-lives': 'You lost your last life',
    resigned: 'You resigned',
    timeout: 'You ran out of time',
    'max-moves': 'You reached the limit on moves',
    stopped: 'The game was stopped',
  }[reason];
  return `${loss} on screen ${screen}`;
}

function nameOf(actor: Actor): string {
  return actor === 'player' ? 'You' : actor.replace('ghost', 'Ghost ');
}

function place({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount === 0 ? 'no' : amount} ${amount === 1 ? one : many}`;
}
