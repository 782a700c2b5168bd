/** The flags of `starmaze play`, as commander parses them. */
export interface PlayOptions {
  continue?: string | true;
  list?: true;
  board?: string;
  legend?: string;
  ghosts?: string;
  seed?: number;
  startScreen?: number;
  server?: string;
  token?: string;
  playerName: string;
  retrySeconds: number;
  host?: string;
  port?: string;
  databaseUrl?: string;
  registrationKey?: string;
}
