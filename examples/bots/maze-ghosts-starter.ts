// Each ghost steps towards the player. It ignores walls, so it loses many turns by walking into them.
import { createInterface } from 'node:readline';

type Point = { x: number; y: number };
type Game = { player: Point; ghosts: Point[] };

function moveOf({ player, ghosts }: Game, name: string): string {
  const ghost = ghosts[Number(name.at(-1)) - 1] as Point; // "ghost1" is the first.
  const [dx, dy] = [player.x - ghost.x, player.y - ghost.y];
  const goesSideways = dy === 0 || (dx !== 0 && Math.random() < 0.5);
  if (goesSideways) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

createInterface(process.stdin).on('line', (line) => {
  const { game, toMove } = JSON.parse(line) as { game: Game; toMove: string[] };
  console.log(JSON.stringify({ ghosts: toMove.map((name) => moveOf(game, name)) }));
});
