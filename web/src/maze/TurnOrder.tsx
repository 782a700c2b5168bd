import type { Turn } from '../api/types.js';
import type { Scene } from './scene.js';
import { Portrait } from './Sprite.js';

function describe({ outcome, move, effects }: Turn): string {
  if (effects.includes('caught')) return `${move}, a catch`;
  if (effects.includes('portal')) return `${move}, by portal`;
  if (outcome === 'blocked') return `${move}, into a wall`;
  return outcome === 'passed' ? 'passed' : move;
}

/** Lists the characters in turn order with their last moves, and marks the one that is moving. */
export function TurnOrder({ scene: { game, turn, lastTurns } }: { scene: Scene }) {
  const acting = turn?.actor ?? game.toMove?.[0] ?? 'player';
  return (
    <section className="turn-order">
      <h2 className="eyebrow">Turn order</h2>
      <ol>
        {game.turnOrder.map((actor) => (
          <li key={actor} aria-current={actor === acting}>
            <Portrait actor={actor} />
            <b>{actor === 'player' ? 'Player' : `Ghost ${actor.slice(-1)}`}</b>
            <small>{lastTurns[actor] && describe(lastTurns[actor])}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
