import { Refusal } from '../refusal.js';
import type { MazeEvent } from './events.js';
import type { Maze } from './maze.js';
import { Round } from './round.js';
import { ghostsToMove, type Side, sideOnTurn } from './seats.js';
import type { MazeTypes, TurnsCommand } from './types.js';

export function applyCommand(maze: Maze, side: Side, command: MazeTypes['command']): MazeEvent[] {
  if (command.type === 'end') return maze.resign(command.reason);
  if (command.type === 'resign') {
    // A game that is over refuses either side's resignation.
    if (side === 'player' || maze.endReason) return maze.resign();
    return [{ type: 'ghosts.resigned', data: { screen: maze.screen } }];
  }
  const owner = command.type === 'move' ? 'player' : 'ghosts';
  if (side !== owner || side !== sideOnTurn(maze)) {
    throw new Refusal('wrong-turns', `it is not the turn of ${side}`);
  }
  return replayTurns(maze, command).events;
}

/** Plays the turns that a command stands for. */
export function replayTurns(maze: Maze, command: TurnsCommand, frames = false): Round {
  const round = new Round(maze, frames);
  if (command.type === 'move') {
    if (round.play(command.move).isBlocked) throw new Refusal('blocked', 'the move is into a wall');
    return round.replayGhosts(command.ghosts);
  }
  const toMove = ghostsToMove(maze);
  if (command.ghosts.length !== toMove.length) {
    const detail = `ghosts must have one direction for each of toMove (${toMove.join(', ')}), but has ${command.ghosts.length}`;
    throw new Refusal('invalid-request', detail, [{ pointer: '/ghosts', detail }]);
  }
  // A catch places everybody again, so the directions after it are dropped.
  for (const direction of command.ghosts) if (!round.resetsPositions) round.play(direction);
  return round;
}
