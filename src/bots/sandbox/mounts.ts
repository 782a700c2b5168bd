import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Mount } from './bubblewrap.js';

const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** Of `/etc`, which holds secrets too, a sandbox has only what the linker and Java need. */
const NEEDED_IN_ETC = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
/** The parts of an installation that its programs need. The rest of it, as of `~/.local`, may be private. */
const INSTALLED_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];

/** Whether a path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Shows those of the paths that exist, read-only and under their own names. */
export const readOnly = (paths: string[]): Mount[] =>
  [...new Set(paths)].filter(existsSync).map((path) => ({ kind: 'read', source: path, path }));

/** @param installations the folders in which programs are installed, such as `/opt/jdk` */
export function systemMounts(installations: string[]): Mount[] {
  const folders = SYSTEM_FOLDERS.filter(existsSync).map((path): Mount => {
    const isLink = lstatSync(path).isSymbolicLink();
    return { kind: isLink ? 'link' : 'read', source: isLink ? readlinkSync(path) : path, path };
  });
  const settings = readdirSync('/etc').filter((name) => NEEDED_IN_ETC.test(name));
  const installed = installations
    .filter((folder) => !isWithin('/usr', folder) && !isWithin(folder, '/usr/lib'))
    .flatMap((folder) => INSTALLED_PARTS.map((part) => join(folder, part)));
  return [
    ...folders,
    ...readOnly(['/usr', ...settings.map((name) => join('/etc', name)), ...installed]),
  ];
}

/** Hides the private files and folders that a mount would show, as `/usr` shows `/usr/src/app`. */
export function hiding(privatePaths: string[], mounts: Mount[]): Mount[] {
  const shown = mounts.filter(({ kind }) => kind === 'read').map(({ path }) => path);
  const real = new Set(privatePaths.filter(existsSync).map((path) => realpathSync(path)));
  const covers = [...real]
    .filter((path) => !shown.includes(path) && shown.some((folder) => isWithin(path, folder)))
    .map((path): Mount =>
      lstatSync(path).isDirectory()
        ? { kind: 'empty', path }
        : { kind: 'read', source: '/dev/null', path },
    );
  return [...mounts, ...covers];
}
