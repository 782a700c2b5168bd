import { CreateSchema1798156800000 } from '../migrations/1798156800000-create-schema.js';
import { BoardRow } from './boards/board.entity.js';
import type { Schema } from './database/backend.js';
import { StageWinRow } from './galaxies/campaign/stage-win.entity.js';
import { ReceiptRow } from './http/retries/receipt.entity.js';
import { PlayerRow } from './players/player.entity.js';
import { GameRow } from './saves/entities/game.entity.js';
import { HeadRow } from './saves/entities/head.entity.js';
import { JournalRow } from './saves/entities/journal.entity.js';
import { ReportRow } from './saves/entities/report.entity.js';
import { SeatRow } from './saves/entities/seat.entity.js';
import { SnapshotRow } from './saves/entities/snapshot.entity.js';
import { UptimeRow } from './saves/entities/uptime.entity.js';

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
    ReceiptRow,
    StageWinRow,
    UptimeRow,
  ],
  migrations: [CreateSchema1798156800000],
};
