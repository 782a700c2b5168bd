import type { Move } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { useKeys } from '../ui/useKeys.js';
import type { MoveQueue } from './MoveQueue.js';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;

/** The keys (M25), and the same moves as buttons for mouse and touch. */
export function Controls({ queue }: { queue: MoveQueue }) {
  const press = (move: Move) => (event: KeyboardEvent) => {
    // Frees the space bar from whichever button had the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // A held key moves as fast as the server answers, and stops when it is let go.
    if (!(event.repeat && queue.busy)) queue.push(move);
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
          label={`Move ${move}`}
          style={{ gridArea: move }}
          onClick={() => queue.push(move)}
        />
      ))}
      <Button style={{ gridArea: 'pass' }} onClick={() => queue.push('pass')}>
        Pass
      </Button>
    </div>
  );
}
