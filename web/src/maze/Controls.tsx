import type { Move } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { useStore } from '../ui/Store.js';
import { useKeys } from '../ui/useKeys.js';
import type { MazeSession } from './MazeSession.js';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;

/** Binds the move keys (M25), and shows the same moves as buttons for mouse and touch. */
export function Controls({ session: { queue, animator } }: { session: MazeSession }) {
  // No move is taken until the player can see where the next round starts.
  const paused = useStore(animator.betweenRounds);
  const click = (move: Move) => () => {
    if (!paused) queue.push(move);
  };
  const press = (move: Move) => (event: KeyboardEvent) => {
    // Otherwise the space bar would press whichever button has the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (paused) return;
    if (event.repeat) queue.repeat(move);
    else queue.push(move);
  };
  useKeys({
    ArrowUp: press('up'),
    ArrowDown: press('down'),
    ArrowLeft: press('left'),
    ArrowRight: press('right'),
    ' ': press('pass'),
  });
  return (
    <div className="pad" role="group" aria-label="Moves">
      {DIRECTIONS.map((move) => (
        <Button
          key={move}
          icon={move}
          repeatable
          label={`Move ${move}`}
          style={{ gridArea: move }}
          aria-disabled={paused}
          onClick={click(move)}
        />
      ))}
      <Button
        repeatable
        style={{ gridArea: 'pass' }}
        aria-disabled={paused}
        onClick={click('pass')}
      >
        Pass
      </Button>
    </div>
  );
}
