import type { NamedBot } from '../../bots/local-game.js';
import type { Margin } from '../../contest/standings/verdict.js';
import type { Entered } from '../../contest/tournament.js';
import type { Run } from '../runner/run.js';

/** The flags of `starmaze arena`, as commander parses them. */
export interface ArenaOptions {
  /** Most flags are fields of a tournament's request or of its settings, under the same names. */
  [field: string]: unknown;
  seeds?: number | 'auto';
  margin?: Margin;
  seat?: string;
  against?: string[];
  /** The bots that take the other seat. */
  ghosts?: string[];
  gauntlet?: true;
  /** It is false with `--no-clock`. */
  clock?: boolean;
  concurrency?: number;
  jobs?: number;
  csv?: string;
  json?: true;
  resume?: string;
  verbose?: true;
  sandbox?: boolean;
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

export type ArenaBot = NamedBot & Pick<Entered, 'isOpponent'>;

/** All that a run's settings are made from. */
export interface Planned {
  game: string;
  bots: Omit<Entered, 'id'>[];
  options: ArenaOptions;
}

/** One call of `starmaze arena`. */
export interface Arena extends Planned {
  bots: ArenaBot[];
  run: Run;
}
