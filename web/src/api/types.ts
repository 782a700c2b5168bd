import type { Schemas } from '../../../src/client/index.js';

export type { GameKind } from '../../../src/client/stream.js';

export type Problem = Schemas['ProblemDetails'];
export type Point = Schemas['Point'];

export type Game = MazeGame | Galaxy;
export type GameSummary = MazeSummary | GalaxySummary;
export type Save = Schemas['MazeSave'] | Schemas['GalaxySave'];
export type Report = Schemas['MazeReport'] | Schemas['GalaxyReport'];
export type DebugEntry = Schemas['DebugEntry'];
export type Drawing = Schemas['Drawing'];
export type DrawingPlace = Schemas['DrawingPlace'];

export type Board = Schemas['Board'];
export type MazeGame = Schemas['MazeGame'];
export type MazeSummary = Schemas['MazeGameSummary'];
export type Turn = Schemas['Turn'];
export type Move = Turn['move'];

export type Galaxy = Schemas['Galaxy'];
export type GalaxySummary = Schemas['GalaxySummary'];
export type Rules = Schemas['GalaxyRules'];
export type Stage = Schemas['CampaignStage'];
export type ClockSetting = Schemas['RealtimeSetting'] | Schemas['LockstepSetting'];
export type StarSystem = Schemas['System'];
export type Planet = Schemas['Planet'];
export type Fleet = Schemas['Fleet'];
export type BuildOption = Schemas['BuildOption'];
export type Order = Schemas['OrdersRequest']['orders'][number];
export type Advance = Schemas['AdvanceRequest'];
export type OrdersResult = Schemas['OrdersResult'];
export type GalaxyReport = Schemas['GalaxyReport'];
/** The `data` of each type of report. */
export type ReportData = { [Data in GalaxyReport['data'] as Data['type']]: Data };
export type TimelinePoint = Schemas['TimelinePoint'];
export type Faction = Galaxy['you'];
export type Building = keyof Planet['buildings'];

export const FACTIONS: readonly Faction[] = ['red', 'blue'];
export const BUILDINGS: readonly Building[] = ['mine', 'factory', 'defence'];
