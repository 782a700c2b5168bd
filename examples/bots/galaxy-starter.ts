// Builds mines and courts small neutral planets. From cycle 500 it builds ships, and attacks with six.
// It does not count its materials, so the game refuses the orders that it cannot afford.
import { createInterface } from 'node:readline';
import type { Schemas } from '../../src/client/index.js'; // In your project: 'starmaze/client'.

createInterface(process.stdin).on('line', (line) => {
  const { you, cycle, planets, fleets } = (JSON.parse(line) as { game: Schemas['Galaxy'] }).game;
  const target = planets.find(({ capitalOf }) => capitalOf && capitalOf !== you);
  const idle = planets.filter(({ controller, project }) => controller === you && !project);
  const yards = idle.filter((p) => p.freeDeposits > 0 || (cycle >= 500 && p.buildings.factory > 0));
  // Only a share of our aid counts in a system where we own no planet.
  const cost = ({ size, aidPercent }: Schemas['Planet']) => size / aidPercent[you];
  const neutral = planets.filter((p) => p.status === 'neutral').sort((a, b) => cost(a) - cost(b));
  const ready = fleets.filter(({ faction, ships }) => faction === you && ships.length >= 6);
  const orders = [
    ...yards.map((p) => ({
      type: 'build',
      planetId: p.id,
      item: p.freeDeposits ? 'mine' : 'lancer',
    })),
    ...neutral.slice(0, 3).map(({ id }) => ({ type: 'aid', planetId: id, materials: 400 })),
    ...ready.map(({ id }) => ({ type: 'dispatch', fleetId: id, planetId: target?.id })),
  ];
  console.log(JSON.stringify({ orders }));
});
