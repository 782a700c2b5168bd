import {
  MAZE_END_REASONS,
  type MazeReportData,
  type MazeReportType,
} from '../../engine/maze/index.js';
import { Field, type Dto } from '../../http/schema/fields.js';
import { Point } from '../../http/schema/point.dto.js';
import { choice, integer, listOf, object, openChoice } from '../../http/schema/shapes.js';
import { reportPageOf, reportWith } from '../../saves/feed/report.dto.js';
import { ACTOR } from './turn.dto.js';

type Data = MazeReportData;

class OnScreen {
  @Field('The screen, from 1.', integer(1)) screen!: number;
}

class ScreenStarted extends OnScreen {
  @Field('How many ghosts it has.', integer(0)) ghosts!: number;
  @Field('How many cookies it has.', integer(4)) cookies!: number;
  @Field('The order of turns.', listOf(ACTOR)) turnOrder!: Data['screen.started']['turnOrder'];
}

class ScreenCleared extends OnScreen {
  @Field('The points for clearing it.', integer(100)) bonus!: number;
  @Field('The score, with the bonus.', integer(140)) score!: number;
}

class PortalUsed extends OnScreen {
  @Field('Who went through.', ACTOR) actor!: Data['portal.used']['actor'];
  @Field('The portal that is now gone.', object(Point)) entrance!: Point;
  @Field('Where he came out.', object(Point)) exit!: Point;
  @Field('How many portals remain.', integer(0)) portalsLeft!: number;
}

class LifeLost extends OnScreen {
  @Field('Who caught the player.', ACTOR) ghost!: Data['life.lost']['ghost'];
  @Field('Where.', object(Point)) cell!: Point;
  @Field('Lives left.', integer(2)) lives!: number;
}

class MazeGameEnded extends OnScreen {
  @Field('How it ended.', choice(['won', 'lost'])) status!: Data['game.ended']['status'];
  @Field('Why.', openChoice(MAZE_END_REASONS)) reason!: Data['game.ended']['reason'];
  @Field('The final score.', integer(140)) score!: number;
}

const DATA: { [Type in MazeReportType]: Dto<Data[Type]> } = {
  'screen.started': ScreenStarted,
  'screen.cleared': ScreenCleared,
  'portal.used': PortalUsed,
  'life.lost': LifeLost,
  'game.ended': MazeGameEnded,
};

class MazeReport extends reportWith(DATA, 'Screen 1 begins, with 4 cookies and no ghosts.') {}

export class MazeReportPage extends reportPageOf(MazeReport) {}
