// Builds mines and then ships, courts the smallest neutral planet, and attacks with six ships.
import { createInterface } from 'node:readline';
import type { Schemas } from '../../src/client/index.js'; // In your project: 'starmaze/client'.

createInterface(process.stdin).on('line', (line) => {
  const { you, planets, fleets } = (JSON.parse(line) as { game: Schemas['Galaxy'] }).game;
  const target = planets.find(({ capitalOf }) => capitalOf && capitalOf !== you);
  const idle = planets.filter(({ controller, project }) => controller === you && !project);
  const neutral = planets.filter((p) => p.status === 'neutral').sort((a, b) => a.size - b.size);
  const ready = fleets.filter(({ faction, ships }) => faction === you && ships.length >= 6);
  const orders = [
    ...idle.map((p) => ({
      type: 'build',
      planetId: p.id,
      item: p.freeDeposits ? 'mine' : 'lancer',
    })),
    ...neutral.slice(0, 1).map(({ id }) => ({ type: 'aid', planetId: id, materials: 400 })),
    ...ready.map(({ id }) => ({ type: 'dispatch', fleetId: id, planetId: target?.id })),
  ];
  console.log(JSON.stringify({ orders }));
});
