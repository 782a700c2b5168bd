import { ApiEnum, ApiInteger, ApiObject, type Dto } from '../../input/fields.js';
import { MAZE_END_REASONS, type MazeReportData, type MazeReportType } from '../index.js';
import { Point } from '../../input/point.dto.js';
import { reportPageOf, reportWith } from '../../../server/games/report.dto.js';
import { ACTOR } from '../../../server/maze-games/dto/turn.dto.js';

type Data = MazeReportData;

class OnScreen {
  @ApiInteger('The screen, from 1.', { example: 1 }) screen!: number;
}

class ScreenStarted extends OnScreen {
  @ApiInteger('How many ghosts it has.', { example: 0 }) ghosts!: number;
  @ApiInteger('How many cookies it has.', { example: 4 }) cookies!: number;
  @ApiEnum('The order of turns.', { ...ACTOR, isArray: true })
  turnOrder!: Data['screen.started']['turnOrder'];
}

class ScreenCleared extends OnScreen {
  @ApiInteger('The points for clearing it.', { example: 100 }) bonus!: number;
  @ApiInteger('The score, with the bonus.', { example: 140 }) score!: number;
}

class PortalUsed extends OnScreen {
  @ApiEnum('Who went through.', ACTOR) actor!: Data['portal.used']['actor'];
  @ApiObject('The portal that is now gone.', { type: Point }) entrance!: Point;
  @ApiObject('Where they came out.', { type: Point }) exit!: Point;
  @ApiInteger('How many portals remain.', { example: 0 }) portalsLeft!: number;
}

class LifeLost extends OnScreen {
  @ApiEnum('Who caught the player.', ACTOR) ghost!: Data['life.lost']['ghost'];
  @ApiObject('Where the player was caught.', { type: Point }) cell!: Point;
  @ApiInteger('Lives left.', { example: 2 }) lives!: number;
}

class MazeGameEnded extends OnScreen {
  @ApiEnum('How it ended.', { values: ['won', 'lost'] }) status!: Data['game.ended']['status'];
  @ApiEnum('The reason.', { values: MAZE_END_REASONS, open: true })
  reason!: Data['game.ended']['reason'];
  @ApiInteger('The final score.', { example: 140 }) score!: number;
}

const DATA: { [Type in MazeReportType]: Dto<Data[Type]> } = {
  'screen.started': ScreenStarted,
  'screen.cleared': ScreenCleared,
  'portal.used': PortalUsed,
  'life.lost': LifeLost,
  'game.ended': MazeGameEnded,
};

export class MazeReport extends reportWith(
  DATA,
  'Screen 1 begins, with 4 cookies and no ghosts.',
) {}

export class MazeReportPage extends reportPageOf(MazeReport) {}
