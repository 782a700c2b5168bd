import { KIB } from '../engine/bytes.js';

/** Where a build puts what it makes, within the program's folder. */
export const BUILD_FOLDER = '.build';

/** A file's start, which is all that is searched, so that a huge one cannot hold up the others. */
export const headOf = (text: string): string => text.slice(0, 256 * KIB);

export interface Source {
  /** Its path within the submission. */
  path: string;
  text: string;
}

/** How to build and start a program. The commands have only relative paths, so they work in a container too. */
export interface Recipe {
  /** The folder of the submission in which the commands run. */
  folder: string;
  build?: string[];
  run: string[];
  /** The interpreters and compilers that the commands need. */
  tools: string[];
  /** Files to write anew, by their paths. */
  rewritten?: Map<string, string>;
}

export interface Language {
  /** It matches the paths of the language's source files. */
  files: RegExp;
  /** It matches the text of a file that can be started as a bot. */
  start: RegExp;
  /** The lines that name another file. Default: none. */
  imports?: RegExp;
  /** @param sources all files in this language, with the main one */
  recipe(main: Source, sources: Source[]): Recipe;
}
