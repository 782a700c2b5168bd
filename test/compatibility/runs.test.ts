import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadGalaxy, loadMaze } from '../../src/engine/index.js';
import { useUser } from '../cli/runner/user.js';
import { writeTree } from '../grading/folders.js';
import { Release } from './release.js';
import { FILES, RUNS } from './runs.js';

const user = useUser();

const runs = Release.all()
  .flatMap((release) => Object.keys(RUNS).map((name) => [name, release.version, release]))
  .filter(([name, , release]) => existsSync(release.path(`runs/${name}`)));

describe.each(runs)('the run of %s that release %s left', (name, _, release) => {
  const { id, setup } = release.json(`runs/${name}/settings.json`);
  const { items, games } = release.json(`runs/${name}/standings.json`);

  it('has games that replay to their results', () => {
    const load = setup.game === 'maze' ? loadMaze : loadGalaxy;
    for (const { file, endReason } of games.filter(({ file }) => file)) {
      const save = readFileSync(release.path(`runs/${name}/games/${basename(file)}`));
      expect(load(save).view().endReason).toBe(endReason);
    }
  });

  it('is resumed, with the games that it has and the same standings', async () => {
    writeTree(user.folder, FILES);
    cpSync(release.path(`runs/${name}`), join(user.folder, 'data/runs', id), { recursive: true });
    const [unfinished, ...kept] = games;
    user.remove(unfinished.file);
    user.remove(`data/runs/${id}/standings.json`);

    const { output, errors } = await user.run(...RUNS[name], '--json', '--resume', id);
    expect(output || errors).toMatch(/^\{/);
    const resumed = JSON.parse(output);
    expect(resumed.games.slice(1)).toMatchObject(kept);
    expect(resumed.games[0].gameId).not.toBe(unfinished.gameId);
    expect(resumed.items).toMatchObject(items.map(({ meanTurnMs, ...item }) => item));
  });
});
