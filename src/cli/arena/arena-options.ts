interface Range {
  min: number;
  max: number;
}

/** The flags of `starmaze arena`, as commander parses them. */
export interface ArenaOptions {
  seeds?: number;
  against?: string[];
  gauntlet?: true;
  secret?: string;
  name?: string;
  turnTimeoutSeconds?: number;
  bankSeconds?: number;

  jobs?: number;
  csv?: string;
  json?: true;
  resume?: string;
  verbose?: true;

  board?: string;
  boardId?: string;
  legend?: string;
  size?: number;
  screens?: number;
  startScreen?: number;
  maxMoves?: number;

  cyclesPerTurn?: number;
  maxCycles?: number;
  visibility?: string;
  systems?: number;
  planetsPerSystem?: Range;
  planetSizes?: Range;
  richness?: number;
  neutralDefences?: number;
  spread?: number;
  mirrored: boolean;

  server?: string;
  token?: string;
  host?: string;
  port?: string;
  databaseUrl?: string;
  registrationKey?: string;
}
