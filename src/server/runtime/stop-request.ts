/** The scripts by which `npm start` and `npx` run the server. Each npm quotes them differently. */
const NPM_SCRIPT = /^["']?(node dist\/src\/main\.js|starmaze)["']?$/;
const PARENT_CHECK_MS = 200;
const FIRST_PARENT = process.ppid;

/**
 * Resolves with a signal's name when the server should stop.
 *
 * npm runs the server through a shell, and passes a SIGTERM to that shell only. Debian's `sh` then
 * dies without passing it on. So under npm, losing the parent process counts as a SIGTERM.
 */
export function stopRequest(): Promise<string> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    if (!NPM_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
    setInterval(() => {
      if (process.ppid !== FIRST_PARENT) resolve('SIGTERM');
    }, PARENT_CHECK_MS).unref();
  });
}
