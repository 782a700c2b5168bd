import { chmod, mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BadSubmission } from './bad-submission.js';
import { BUILD_FOLDER, type Recipe } from './language.js';

/** These come of a file's name. Any other error, such as a full disk, is not the student's. */
const BAD_NAME_CODES = ['ENAMETOOLONG', 'EEXIST', 'ENOTDIR', 'EISDIR', 'ERR_INVALID_ARG_VALUE'];

/**
 * Writes a student's files into a new folder, ready to be built.
 * @param packageFolder what a bot in JavaScript imports as `starmaze`
 */
export async function writeFiles(
  root: string,
  files: Map<string, Buffer>,
  { folder, rewritten = new Map<string, string>() }: Recipe,
  packageFolder: string,
): Promise<void> {
  // With its own `package.json`, Node does not go by one in a folder above.
  const all = new Map<string, Buffer | string>([['package.json', '{}\n'], ...files, ...rewritten]);
  const build = join(root, folder, BUILD_FOLDER);
  const needsPackage = [...files].some(
    ([path, content]) => /\.[cm]?js$/i.test(path) && content.includes('starmaze/'),
  );
  try {
    for (const [path, content] of all) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
    }
    await mkdir(build);
    if (needsPackage) await mkdir(join(root, 'node_modules'), { recursive: true });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!BAD_NAME_CODES.includes(code)) throw error;
    throw new BadSubmission(`The submission has a file whose name cannot be used (${code}).`);
  }

  // A zip loses the right to execute, and a sandbox may run as another user. The run's folder is private.
  const paths = ['.', ...(await readdir(root, { recursive: true }))];
  for (const path of paths) await chmod(join(root, path), 0o755);
  await chmod(build, 0o777);
  if (needsPackage && !paths.includes(join('node_modules', 'starmaze'))) {
    await symlink(packageFolder, join(root, 'node_modules', 'starmaze'), 'junction');
  }
}
