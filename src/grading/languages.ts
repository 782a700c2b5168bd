import { posix } from 'node:path';
import { JAVA } from './java.js';
import { BUILD_FOLDER, headOf, type Language, type Recipe, type Source } from './language.js';

/** The `./` keeps a name from being taken for a flag. */
const nameOf = ({ path }: Source): string => `./${posix.basename(path)}`;

const interpreted =
  (tool: string) =>
  (main: Source): Recipe => ({
    folder: posix.dirname(main.path),
    run: [tool, nameOf(main)],
    tools: [tool],
  });

export const RUN_SCRIPT: Language = {
  files: /(^|\/)run(\.sh)?$/,
  start: /^/,
  recipe(main) {
    const isBinary = main.text.includes('\0');
    const script = main.text.replaceAll('\r\n', '\n');
    return {
      folder: posix.dirname(main.path),
      run: [nameOf(main)],
      tools: [],
      rewritten: new Map(isBinary ? [] : [[main.path, script]]),
    };
  },
};

const PYTHON: Language = {
  files: /\.py$/i,
  start: /stdin|\b(input|run_bot|open\(0)\b/,
  imports: /^[ \t]*(import|from) .*/gm,
  recipe: interpreted('python3'),
};

const JAVASCRIPT: Language = {
  files: /\.[cm]?js$/i,
  start: /stdin|readFileSync\(0/,
  imports: /\b(require\(|from |import )['"].*/g,
  recipe: interpreted('node'),
};

const C_FAMILY: Language = {
  files: /\.(c|cc|cpp|cxx|c\+\+)$/,
  start: /\b(int|void|auto|signed|int32_t)\s+main\s*\(/,
  recipe(main, sources) {
    const folder = posix.dirname(main.path);
    const included = new Set(
      sources.flatMap(({ text }) => headOf(text).match(/(?<=#include ?")[^"\n]+/g) ?? []),
    );
    const others = sources.filter(({ text }) => !this.start.test(text));
    const files = [...new Set([main, ...others])]
      .map(({ path }) => posix.relative(folder, path))
      .filter((path) => !path.startsWith('../') && !included.has(path));
    const isC = files.every((path) => path.endsWith('.c'));
    const [tool, standard] = isC ? ['gcc', '-std=gnu17'] : ['g++', '-std=gnu++20'];
    const output = `./${BUILD_FOLDER}/bot`;
    const flags = [standard, '-O2', '-pthread', '-I.', '-Iinclude', '-I../include', '-o', output];
    const build = [tool, ...flags, ...files.map((path) => `./${path}`), '-lm'];
    return { folder, build, run: [output], tools: [tool] };
  },
};

export const LANGUAGES: Language[] = [RUN_SCRIPT, PYTHON, JAVASCRIPT, JAVA, C_FAMILY];
