import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { useTeacher, WALKER } from './teacher.js';

const teacher = useTeacher('--no-sandbox', '--full=1');
const remove = (path: string) => rmSync(join(teacher.folder, path), { recursive: true });

it("keeps the others' marks when the folder holds only the late student", async () => {
  teacher.collect({ 'ada/run': WALKER, 'bo/notes.txt': '', 'gone/notes.txt': '' });
  const { id } = await teacher.grade();
  remove('class/gone');
  const { marks: before } = await teacher.grade('--resume', id);

  remove('class');
  teacher.collect({ 'cy/run': WALKER });
  const { marks } = await teacher.grade('--resume', id, '--only=cy');
  expect(Object.keys(marks).sort()).toEqual(['ada', 'bo', 'cy']);
  expect(marks.ada).toMatchObject({ points: 100, played: 1, score: before.ada.score });
  expect(marks.bo).toMatchObject({ points: 0, reason: before.bo.reason });
  expect(marks.cy).toMatchObject({ points: 100 });
});
