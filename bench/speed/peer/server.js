// boardgame.io with the most trivial game, set up to be as fast as it can: no undo, no log of requests.
import { createRequire } from 'node:module';

const { FlatFile, Origins, Server } = createRequire(import.meta.url)('boardgame.io/server');

const [, , folder] = process.argv;
const counter = {
  name: 'counter',
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void G.count++ },
};

const server = Server({
  games: [counter],
  origins: [Origins.LOCALHOST],
  db: folder && new FlatFile({ dir: folder }),
});
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.error(`running at http://127.0.0.1:${appServer.address().port}`);
