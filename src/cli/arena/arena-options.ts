/** The flags of `starmaze arena`, as commander parses them. */
export interface ArenaOptions {
  /** Most flags are fields of a tournament's request or of its settings, under the same names. */
  [field: string]: unknown;
  against?: string[];
  gauntlet?: true;
  jobs?: number;
  csv?: string;
  json?: true;
  resume?: string;
  verbose?: true;
  board?: string;
  boardId?: string;
  legend?: string;
  server?: string;
  token?: string;
  host?: string;
  port?: string;
  databaseUrl?: string;
  registrationKey?: string;
}
