// Turns a turn's orders into an answer's `debug`, which `starmaze replay` draws on the map.
import { type Galaxy, isFarAhead, type Order } from './galaxy-strategy.js';

export function draw(galaxy: Galaxy, orders: Order[]) {
  const { planets, fleets, you } = galaxy;
  const target = planets.find(({ capitalOf }) => capitalOf && capitalOf !== you)?.id;

  const aid = orders.filter((order) => order.type === 'aid').filter(({ materials }) => materials);
  const marks = aid.map(({ planetId, materials }) => ({
    planetId,
    color: 'lime',
    text: `aid ${materials}`,
  }));

  const sent = orders.filter((order) => order.type === 'dispatch');
  const ours = fleets.filter(({ faction }) => faction === you);
  const lines = ours.flatMap(({ id, x, y, journey }) => {
    const planetId = sent.find(({ fleetId }) => fleetId === id)?.planetId ?? journey?.toPlanetId;
    if (!planetId) return [];
    const from = journey?.from ?? { x, y };
    return { from, to: { planetId }, color: planetId === target ? 'orange' : 'cyan' };
  });

  const isStriking =
    lines.some(({ to }) => to.planetId === target) ||
    ours.some(({ planetId }) => planetId === target);
  const text = isStriking ? 'striking' : isFarAhead(galaxy) ? 'arming' : 'growing';
  if (!target) return { text, marks, lines };
  // One label a planet stays readable.
  const aidToTarget = marks.find(({ planetId }) => planetId === target);
  const label = aidToTarget ? `target, ${aidToTarget.text}` : 'target';
  const others = marks.filter((mark) => mark !== aidToTarget);
  return { text, marks: [...others, { planetId: target, color: 'orange', text: label }], lines };
}
