// Adds each line that it is sent to a file for its game, and plays in a way that depends only on them.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

let turn = 0;

function moves({ legalMoves, moveCount }) {
  const move = legalMoves[(moveCount * 7 + (moveCount >> 2)) % legalMoves.length];
  if (turn % 11 === 3) return { move: 'sideways' };
  if (turn % 11 === 5) return { moves: [move, 'up', 'up', 'up'] };
  return turn % 11 === 8 ? { move: 'left' } : { move, note: null, moves: null };
}

function orders({ planets, you }) {
  if (turn % 7 === 3) return { orders: 'none' };
  const own = planets.filter(({ controller }) => controller === you);
  const neutral = planets.find(({ status }) => status === 'neutral');
  return {
    orders: [
      ...own.map(({ id }) => ({ type: 'build', planetId: id, item: 'mine' })),
      { type: 'aid', planetId: neutral?.id, materials: 300 },
      { type: 'unknown' },
    ],
  };
}

for await (const line of createInterface(process.stdin)) {
  const { game } = JSON.parse(line);
  appendFileSync(`${process.argv[2]}/${game.id}-${game.you}`, `${line}\n`);
  if (game.endReason) break;
  console.log(
    JSON.stringify({ ...(game.planets ? orders(game) : moves(game)), wantsEnd: turn === 0 }),
  );
  turn++;
}
