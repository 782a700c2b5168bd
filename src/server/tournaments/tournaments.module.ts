import { Global, Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module.js';
import { SavesModule } from '../saves/saves.module.js';
import { GameHosts } from '../saves/store/game-hosts.js';
import { AssistantsService } from './assistants.service.js';
import { ChangesService } from './changes.service.js';
import { EntriesController } from './entries.controller.js';
import { EntriesService } from './entries.service.js';
import { OrganisersController } from './organisers.controller.js';
import { OrganisingService } from './organising.service.js';
import { PlayAgainService } from './play-again.service.js';
import { AnswersService } from './play/answers.service.js';
import { Asking } from './play/asking.js';
import { DebugKeeper } from './play/debug-keeper.js';
import { Matchmaker } from './play/matchmaker.js';
import { Pacing } from './play/pacing.js';
import { ResultRecorder } from './play/result-recorder.js';
import { TurnProvider } from './play/turn-provider.js';
import { TurnsService } from './play/turns.service.js';
import { RosterService } from './roster.service.js';
import { StandingsService } from './standings.service.js';
import { TournamentGamesService } from './tournament-games.service.js';
import { TournamentPlayController } from './tournament-play.controller.js';
import { TournamentStore } from './tournament-store.js';
import { TournamentUpkeep } from './tournament-upkeep.js';
import { TournamentsController } from './tournaments.controller.js';
import { TournamentsService } from './tournaments.service.js';

/** Global, so that `SavesModule`, which this module imports, can inject `GameHosts`. */
@Global()
@Module({
  imports: [SavesModule, BoardsModule],
  controllers: [
    TournamentsController,
    EntriesController,
    TournamentPlayController,
    OrganisersController,
  ],
  providers: [
    TournamentStore,
    TournamentUpkeep,
    TournamentsService,
    ChangesService,
    OrganisingService,
    RosterService,
    AssistantsService,
    PlayAgainService,
    EntriesService,
    TournamentGamesService,
    StandingsService,
    TurnsService,
    AnswersService,
    DebugKeeper,
    TurnProvider,
    Asking,
    Matchmaker,
    Pacing,
    ResultRecorder,
    { provide: GameHosts, useExisting: TournamentStore },
  ],
  exports: [GameHosts],
})
export class TournamentsModule {}
