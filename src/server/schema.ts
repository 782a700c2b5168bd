import { CreateSchema1798156800000 } from '../../migrations/1798156800000-create-schema.js';
import { SearchAndSortGames1798243200000 } from '../../migrations/1798243200000-search-and-sort-games.js';
import { CountStorage1798243300000 } from '../../migrations/1798243300000-count-storage.js';
import { CreateTournaments1798243400000 } from '../../migrations/1798243400000-create-tournaments.js';
import { SearchWithoutAccents1798329600000 } from '../../migrations/1798329600000-search-without-accents.js';
import { VersionTournaments1798416000000 } from '../../migrations/1798416000000-version-tournaments.js';
import { KeepDebugParts1798761600000 } from '../../migrations/1798761600000-keep-debug-parts.js';
import { RunClasses1798934400000 } from '../../migrations/1798934400000-run-classes.js';
import { BoardRow } from './boards/board.entity.js';
import type { Schema } from './database/backend.js';
import { StageWinRow } from './galaxies/campaign/stage-win.entity.js';
import { IdempotencyRow } from './saves/entities/idempotency.entity.js';
import { PlayerRow } from './players/player.entity.js';
import { DebugPartRow } from './saves/entities/debug-part.entity.js';
import { GameRow } from './saves/entities/game.entity.js';
import { HeadRow } from './saves/entities/head.entity.js';
import { JournalRow } from './saves/entities/journal.entity.js';
import { ReportRow } from './saves/entities/report.entity.js';
import { SeatRow } from './saves/entities/seat.entity.js';
import { SnapshotRow } from './saves/entities/snapshot.entity.js';
import { StorageRow } from './saves/entities/storage.entity.js';
import { UptimeRow } from './saves/entities/uptime.entity.js';
import { AskingRow } from './tournaments/entities/asking.entity.js';
import { ChangeRow } from './tournaments/entities/change.entity.js';
import { EntryRow } from './tournaments/entities/entry.entity.js';
import { MatchRow } from './tournaments/entities/match.entity.js';
import { OrganiserRow } from './tournaments/entities/organiser.entity.js';
import { TournamentBoardRow } from './tournaments/entities/tournament-board.entity.js';
import { TournamentRow } from './tournaments/entities/tournament.entity.js';

export const SCHEMA: Schema = {
  entities: [
    PlayerRow,
    BoardRow,
    GameRow,
    HeadRow,
    SeatRow,
    JournalRow,
    SnapshotRow,
    ReportRow,
    DebugPartRow,
    IdempotencyRow,
    StageWinRow,
    UptimeRow,
    StorageRow,
    TournamentRow,
    TournamentBoardRow,
    EntryRow,
    MatchRow,
    AskingRow,
    OrganiserRow,
    ChangeRow,
  ],
  migrations: [
    CreateSchema1798156800000,
    SearchAndSortGames1798243200000,
    CountStorage1798243300000,
    CreateTournaments1798243400000,
    SearchWithoutAccents1798329600000,
    VersionTournaments1798416000000,
    KeepDebugParts1798761600000,
    RunClasses1798934400000,
  ],
};
