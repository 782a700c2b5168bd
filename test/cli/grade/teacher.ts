import { join } from 'node:path';
import { writeTree } from '../../grading/folders.js';
import { useUser } from '../runner/user.js';

/** A script that goes round a list of moves, and so scores the same in the same game. */
export const WALKER = `while :; do for move in left up right right down left up; do
  read -r _ || exit; echo "{\\"move\\":\\"$move\\"}"; done; done\n`;

const SMALL = ['--seeds=1', '--against=chase', '--max-moves=20', '--secret=s'];

/** A user who grades the folder `class`. */
export function useTeacher(...flags: string[]) {
  const user = useUser();
  const start = (...args: string[]) =>
    user.start('grade', 'maze', 'class', ...SMALL, ...flags, ...args);
  return Object.assign(user, {
    collect: (files) => writeTree(join(user.folder, 'class'), files),
    startGrading: start,
    /** Grades to the end, and gives the JSON, with each student's item under their name. */
    async grade(...args: string[]) {
      const { code, output, errors } = await start('--json', ...args).ended;
      if (code !== 0) throw new Error(errors);
      const json = JSON.parse(output);
      const marks = Object.fromEntries(json.items.map((item) => [item.name, item]));
      return { ...json, marks, errors, id: /(\S+), with --secret/.exec(errors)[1] };
    },
  });
}
