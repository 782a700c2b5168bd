import { posix } from 'node:path';
import { BUILD_FOLDER, headOf, type Language, type Source } from './language.js';

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}_$.]+|[{}(;]/gu;
const TYPE_KEYWORDS = ['class', 'interface', 'enum', 'record'];

export const JAVA: Language = {
  files: /\.java$/i,
  start: /\bvoid\s+main\s*\(/,
  recipe(main, sources) {
    const { packageName, mainType = posix.parse(main.path).name } = outlineOf(main);
    const folder = rootOf(posix.dirname(main.path), packageName);
    // Another program beside this one may be an old copy, with classes of the same names.
    const needed = sources.filter(
      (source) =>
        source === main || !(this.start.test(source.text) || source.text.includes('org.junit')),
    );
    const inFolder = needed.filter(({ path }) => !posix.relative(folder, path).startsWith('../'));
    const rewritten = new Map(inFolder.map((source) => [properPath(source), source.text]));
    const files = [...rewritten.keys()].map((path) => `./${posix.relative(folder, path)}`);
    const flags = ['-encoding', 'UTF-8', '-proc:none', '-sourcepath', '.', '-d', BUILD_FOLDER];
    const mainClass = packageName ? `${packageName}.${mainType}` : mainType;
    return {
      folder,
      build: ['javac', ...flags, ...files],
      run: ['java', '-cp', BUILD_FOLDER, mainClass],
      tools: ['javac', 'java'],
      rewritten,
    };
  },
};

/** Java wants a file to be named after its public class, but a file may have been renamed after its student. */
function properPath(source: Source): string {
  const { dir, name } = posix.parse(source.path);
  return posix.join(dir, `${outlineOf(source).publicType ?? name}.java`);
}

/** The folder above those of a file's package, if the file lies in them. */
function rootOf(folder: string, packageName = ''): string {
  const names = packageName.split('.');
  const isInPackage = `/${folder}`.endsWith(`/${names.join('/')}`);
  return isInPackage ? posix.join(folder, ...names.map(() => '..')) : folder;
}

/** A file's package, and the outermost types that are public and that hold `main`. */
interface Outline {
  packageName?: string;
  publicType?: string;
  mainType?: string;
}

function outlineOf({ text }: Source): Outline {
  const tokens = headOf(text).replaceAll(COMMENT_OR_LITERAL, ' ').match(TOKEN) ?? [];
  const outline: Outline = {};
  let [depth, isPublic] = [0, false];
  let type: string | undefined;
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 1 && token === 'void' && next === 'main') outline.mainType ??= type;
    if (depth > 0) continue;
    if (token === 'package') outline.packageName = next;
    if (token === 'public') isPublic = true;
    if (TYPE_KEYWORDS.includes(token)) {
      type = next;
      if (isPublic) outline.publicType ??= type;
    }
  }
  return outline;
}
