import { count, figure } from '../ui/words.js';
import type { Scene } from './scene.js';
import { Portrait } from './Sprite.js';

const LIVES = [1, 2, 3];

export function Scoreboard({ scene: { game, score, lives, cookiesLeft } }: { scene: Scene }) {
  return (
    <dl className="figures scoreboard">
      <div>
        <dt>Score</dt>
        <dd>{figure(score)}</dd>
      </div>
      <div>
        <dt>Screen</dt>
        <dd>
          {game.screen} <small>of {game.screenCount}</small>
        </dd>
      </div>
      <div>
        <dt>Cookies</dt>
        <dd>{figure(cookiesLeft)}</dd>
      </div>
      <div>
        <dt>Lives</dt>
        <dd className="lives">
          <span className="unseen">{count(lives, 'life', 'lives')}</span>
          {LIVES.map((life) => (
            <span key={life} className={life > lives ? 'spent' : undefined}>
              <Portrait actor="player" />
            </span>
          ))}
        </dd>
      </div>
    </dl>
  );
}
