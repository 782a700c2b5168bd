import { readdir } from 'node:fs/promises';
import { parse } from 'node:path';
import { escapeControls } from '../engine/escape-controls.js';
import { groupBy } from '../engine/group-by.js';
import { decodeName, isClutter, pathIn } from './file-names.js';

/** As in `lastfirst_LATE_12345_67890_bot.py`. Text that was typed in has no number of its own. */
const CANVAS = /^(.*?)_(?:LATE_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
/** Canvas numbers a file whose name the student has used before, as in `bot-1.py`. */
const CANVAS_COPY = /(?:-\d+)+(?=(\.\w+)?$)/;
/** As in `First Last_1002_assignsubmission_file`, which may be followed by the name of a file. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s;

/** Who handed a submission in, as far as its name tells. */
export interface Student {
  /** It is the same for all of one student's files, and no other student has it. */
  name: string;
  /** The name of their first file or folder. */
  submission: string;
  id?: string;
  email?: string;
  fullName?: string;
}

export interface Submission {
  student: Student;
  /** Each file or folder, and its path within the submission. A later one replaces an earlier one. */
  parts: { source: Buffer; path: string; isLink: boolean }[];
}

interface Upload {
  student: Omit<Student, 'submission'>;
  /** The paths that it gets within the submission. */
  paths: string[];
  /** Counts up with each upload. */
  number?: number;
}

/**
 * Lists the students of a folder, in the order of their names.
 * @param ignored the names of files in it that belong to no student
 */
export async function listSubmissions(
  folder: string,
  ignored: string[] = [],
): Promise<Submission[]> {
  const entries = await readdir(folder, { encoding: 'buffer', withFileTypes: true });
  const uploads = entries
    .map((entry) => {
      const file = decodeName(entry.name);
      const upload = fromMoodle(file) ?? fromCanvas(file) ?? fromName(file, entry.isDirectory());
      const source = pathIn(Buffer.from(folder), entry.name);
      return { ...upload, file, source, isLink: entry.isSymbolicLink() };
    })
    .filter(({ file }) => !isClutter(file) && !ignored.includes(file))
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0) || (a.file < b.file ? -1 : 1));
  // Two such names may read alike, and their students would be taken for one.
  const unreadable = uploads.find(({ student }) => student.name.includes('\ufffd'));
  if (unreadable) throw new Error(`the name ${unreadable.file} is not in UTF-8. Rename it`);

  return [...groupBy(uploads, ({ student }) => escapeControls(student.name))]
    .map(([name, own]) => ({
      student: { ...own[0].student, name, submission: own[0].file },
      parts: own.flatMap(({ source, paths, isLink }) =>
        paths.map((path) => ({ source, path, isLink })),
      ),
    }))
    .sort((a, b) => a.student.name.localeCompare(b.student.name, 'en'));
}

function fromCanvas(file: string): Upload | undefined {
  const [, name, id, number = 0, uploaded, typed] = CANVAS.exec(file) ?? [];
  const path = uploaded ?? typed;
  if (path === undefined) return undefined;
  // The number in `weights-2.txt` may be the student's own. A program is not kept under two names.
  const isData = /\.(txt|csv|json|bin|dat|npy|npz|pkl|pt)$/.test(path);
  const paths = new Set([path.replace(CANVAS_COPY, ''), ...(isData ? [path] : [])]);
  return { student: { name: `${name} (${id})`, id }, paths: [...paths], number: Number(number) };
}

/** Moodle's number is in no gradebook, so it only tells two students of one name apart. */
function fromMoodle(file: string): Upload | undefined {
  const [, fullName, number, path = ''] = MOODLE.exec(file) ?? [];
  if (fullName === undefined) return undefined;
  return { student: { name: `${fullName} (${number})`, fullName }, paths: [path] };
}

/** One word may be a login or a name. */
function fromName(file: string, isFolder: boolean): Upload {
  const name = isFolder ? file : parse(file).name;
  const fullName = /\d/.test(name) ? undefined : name.replaceAll(/[_.]/g, ' ');
  const identity = name.includes('@') ? { email: name } : { id: name, fullName };
  return { student: { name, ...identity }, paths: [isFolder ? '' : file] };
}
