const INSTALL_COMMAND = 'npm install --global --allow-scripts=sqlite3 ./starmaze-VERSION.tgz';

/** Says how to get the `starmaze` command. */
export function InstallHint() {
  return (
    <small>
      No <code>starmaze</code> command yet? Install Node.js, ask the organiser for Starmaze’s
      package file, and run <code>{INSTALL_COMMAND}</code> with that file’s name. Do not install it
      by name from the npm registry, where it is not published.
    </small>
  );
}
