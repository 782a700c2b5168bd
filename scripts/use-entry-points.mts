// check-install.sh compiles and runs this beside an installed package.
import { bodyOf, createClient } from 'starmaze/client';
import { createGalaxy, createMaze, readBoard } from 'starmaze/engine';
import { startServer } from 'starmaze/server';

const maze = createMaze({ board: readBoard('7 3\n#######\n### **#\n#######\n') });
maze.play('right');
const score: number = maze.view().score;
const planets: { id: string }[] = createGalaxy({ seed: 7 }).view('red').planets;
if (score !== 10 || planets.length === 0) throw new Error('the engine does not play');

const { url, stop } = await startServer({ rateLimit: 100 });
const board = await bodyOf(
  createClient({ url }).GET('/v1/boards/{id}', { params: { path: { id: 'classic' } } }),
);
await stop();
createMaze({ board }).play('pass');

for (const file of ['openapi.yaml', 'package.json', 'dist/src/main.js']) {
  import.meta.resolve(`starmaze/${file}`);
}

/** These must not compile. They would if a declaration were missing, and its type `any`. */
export function mistakes(): void {
  // @ts-expect-error There is no such move.
  maze.play('sideways');
  // @ts-expect-error There is no such route.
  void createClient({ url }).GET('/v1/nothing');
  // @ts-expect-error There is no such setting.
  void startServer({ colour: 'red' });
}
