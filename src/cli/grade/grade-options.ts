import type { Arena, ArenaOptions } from '../arena/arena-options.js';

/** The flags of `starmaze grade`, as commander parses them. */
export interface GradeOptions extends ArenaOptions {
  points?: number;
  floor?: number;
  full?: number;
  gradebook?: string;
  column?: string;
  out?: string;
  feedback?: string;
  only?: string;
  wrap?: string;
}

/** One call of `starmaze grade`. Its `bots` are the teacher's own, and not the students'. */
export interface Grading extends Arena {
  options: GradeOptions;
}

/** The most points, unless `--points` or the gradebook's column gives them. */
export const DEFAULT_POINTS = 100;
/** The bot whose score earns all the points, unless `--full` gives one. */
export const STRONG = 'example:strong';
/** Partial credit rewards even doing nothing, so this bot's score is then the floor, unless `--floor` gives one. */
export const IDLE = 'a bot that does nothing';
