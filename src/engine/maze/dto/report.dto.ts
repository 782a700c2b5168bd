import { ApiEnum, ApiInteger, ApiObject } from '../../input/fields.js';
import { Point } from '../../input/point.dto.js';
import { MAZE_END_REASONS, type MazeEndReason } from '../events.js';
import type { Actor } from '../turn.js';
import { ACTOR } from './turn.dto.js';

class OnScreen {
  @ApiInteger('The screen, from 1.', { example: 1 }) screen!: number;
}

class ScreenStarted extends OnScreen {
  @ApiInteger('How many ghosts it has.', { example: 0 }) ghosts!: number;
  @ApiInteger('How many cookies it has.', { example: 4 }) cookies!: number;
  @ApiEnum('The order of turns.', { ...ACTOR, isArray: true })
  turnOrder!: Actor[];
}

class ScreenCleared extends OnScreen {
  @ApiInteger('The points for clearing it.', { example: 100 }) bonus!: number;
  @ApiInteger('The score, with the bonus.', { example: 140 }) score!: number;
}

class PortalUsed extends OnScreen {
  @ApiEnum('Who went through.', ACTOR) actor!: Actor;
  @ApiObject('The portal that is now gone.', { type: Point }) entrance!: Point;
  @ApiObject('Where they came out.', { type: Point }) exit!: Point;
  @ApiInteger('How many portals remain.', { example: 0 }) portalsLeft!: number;
}

class LifeLost extends OnScreen {
  @ApiEnum('Who caught the player.', ACTOR) ghost!: Actor;
  @ApiObject('Where the player was caught.', { type: Point }) cell!: Point;
  @ApiInteger('Lives left.', { example: 2 }) lives!: number;
}

class GhostsResigned extends OnScreen {}

class MazeGameEnded extends OnScreen {
  @ApiEnum('How it ended.', { values: ['won', 'lost'] }) status!: 'won' | 'lost';
  @ApiEnum('The reason.', { values: MAZE_END_REASONS, open: true })
  reason!: MazeEndReason;
  @ApiInteger('The final score.', { example: 140 }) score!: number;
}

/** What each type of event, and the report made from it, carries. */
export const MAZE_REPORTS = {
  'screen.started': ScreenStarted,
  'screen.cleared': ScreenCleared,
  'portal.used': PortalUsed,
  'life.lost': LifeLost,
  'ghosts.resigned': GhostsResigned,
  'game.ended': MazeGameEnded,
};
