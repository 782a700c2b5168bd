import { posix } from 'node:path';
import { decodeText } from '../engine/decode-text.js';
import { BadSubmission, listed } from './bad-submission.js';
import { JAVA } from './java.js';
import { headOf, type Language, type Recipe, type Source } from './language.js';
import { LANGUAGES, RUN_SCRIPT } from './languages.js';

const USUAL_NAME = /^(main|(my[_-]?)?bot|index|__main__)$/i;
const TEST_NAME = /^tests?(_|$)|[_.-]test$|Test$/;

interface Candidate extends Source {
  language: Language;
  /** The file's name without its extension. */
  name: string;
  depth: number;
  /** The words on the lines that name other files. */
  imported: Set<string>;
}

const languageOf = (path: string): Language | undefined =>
  path.split('/').includes('node_modules')
    ? undefined
    : LANGUAGES.find(({ files }) => files.test(path));

export const mayBeProgram = (path: string): boolean => languageOf(path) !== undefined;

/**
 * Finds the file that starts a student's bot, and how to build and run it.
 * @param files their contents, by their paths
 * @returns also the other programs that it was chosen over
 */
export function findProgram(
  files: Map<string, Buffer>,
): Recipe & { main: string; passedOver: string[] } {
  const all = [...files].flatMap(([path, bytes]) => candidateOf(path, bytes) ?? []);
  const programs = programsAmong(all);
  const [main, ...others] = likeliest(all, programs);
  if (!main) {
    const found = files.size > 0 ? `It has ${listed([...files.keys()].sort())}.` : 'It is empty.';
    throw new BadSubmission(
      `The submission has no program: no run script, and no file in Python, JavaScript, Java, C or C++. ${found}`,
    );
  }
  if (others.length > 0) {
    const paths = [main, ...others].map(({ path }) => path).sort();
    throw new BadSubmission(
      `The submission is ambiguous: the program could be any of ${listed(paths)}. Hand in only one, or a script called run.`,
    );
  }
  const sources = all.filter(({ language }) => language === main.language);
  // A run script is the student's own choice.
  const passedOver = (main.language === RUN_SCRIPT ? [] : programs)
    .filter((file) => file !== main && !imports(main, file))
    .map(({ path }) => path);
  return { ...main.language.recipe(main, sources), main: main.path, passedOver };
}

function candidateOf(path: string, bytes: Buffer): Candidate | undefined {
  const language = languageOf(path);
  if (!language) return undefined;
  const text = decodeText(bytes);
  const lines = (language.imports && headOf(text).match(language.imports)) ?? [];
  const imported = new Set(lines.flatMap((line) => line.match(/[\p{L}\p{N}_-]+/gu) ?? []));
  return {
    path,
    text,
    language,
    imported,
    name: posix.parse(path).name,
    depth: path.split('/').length,
  };
}

const imports = (a: Candidate, b: Candidate): boolean => a !== b && a.imported.has(b.name);

/** The files that can be started as a bot, or import one that can. */
function programsAmong(all: Candidate[]): Candidate[] {
  const starts = all.filter(({ language, text }) => language.start.test(text));
  return all.filter((file) => starts.some((start) => start === file || imports(file, start)));
}

/** Each sign narrows the candidates down, unless none of them has it. */
function likeliest(all: Candidate[], programs: Candidate[]): Candidate[] {
  const signs: ((file: Candidate, left: Candidate[]) => boolean)[] = [
    ({ language }) => language === RUN_SCRIPT,
    ({ name }) => !TEST_NAME.test(name),
    (file) => programs.includes(file),
    (file, left) => left.every(({ depth }) => file.depth <= depth),
    ({ name }) => USUAL_NAME.test(name),
    (file, left) => !left.some((other) => imports(other, file)),
    // In Java, a helper often has a `main` of its own, for testing.
    ({ text }, left) =>
      left.every(({ language }) => language === JAVA) && text.includes('System.in'),
  ];
  return signs.reduce((left, sign) => {
    const kept = left.filter((file) => sign(file, left));
    return kept.length > 0 ? kept : left;
  }, all);
}
