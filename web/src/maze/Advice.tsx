import type { MazeGame } from '../api/types.js';

export function Advice({ game, isForBots }: { game: MazeGame; isForBots: boolean }) {
  if (isForBots) {
    return <p className="advice">A bot plays the ghosts, so this page only shows the game.</p>;
  }
  if (!game.cookiesReachable) {
    return (
      <p className="advice">
        Some cookies are out of your reach.{' '}
        {game.seedHidden
          ? 'Eat the others, then resign from the menu. Your score counts.'
          : 'Open the replay to play on from an earlier move, or resign from the menu.'}
      </p>
    );
  }
  return (
    <p className="advice tip">
      {game.ghosts.length === 0 ? 'Eat every cookie. ' : 'Ghosts move only when you do. '}
      Edges wrap around.
      <span className="with-keyboard"> Move with the arrow keys, and pass with the space bar.</span>
    </p>
  );
}
