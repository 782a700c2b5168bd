import type { Program } from '../bots/program.js';

/** Where a student's command runs. */
export interface Place {
  /** The folder that holds the student's files. */
  root: string;
  /** The folder within it to start in. */
  folder: string;
  /** Whether what it writes is kept. */
  isBuild?: boolean;
  /** The cores that it may use, where that can be enforced. */
  cores?: number[];
}

/** Runs students' commands in a sandbox, through the teacher's wrapper, or as they are. */
export interface Launcher {
  program(words: string[], place: Place): Program;
  /** Throws an error for the teacher if this interpreter or compiler does not run. */
  require(tool: string, student: string): Promise<void>;
}
