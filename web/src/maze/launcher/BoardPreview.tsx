import type { Board as BoardFile } from '../../api/types.js';
import { Board } from '../Board.js';
import { Button } from '../../ui/Button.js';
import { Icon } from '../../ui/Icon.js';
import { count, sentence } from '../../ui/words.js';

interface Props {
  board: BoardFile;
  screen: number;
  onScreen: (screen: number) => void;
}

export function BoardPreview({ board: { name, screens, warnings }, screen, onScreen }: Props) {
  const shown = screens[screen - 1];
  if (!shown) return null;
  const turn = (by: number) => onScreen(((screen - 1 + by + screens.length) % screens.length) + 1);
  return (
    <div className="stack">
      <div className="preview">
        <Board rows={shown.rows} label={`Screen ${screen} of ${name}`} />
      </div>
      <div className="row spread pager">
        <Button icon="left" label="Previous screen" repeatable onClick={() => turn(-1)} />
        <p role="status">
          <b>
            Screen {screen} of {screens.length}
          </b>
          <small>
            {shown.width} × {shown.height} · {count(shown.cookies, 'cookie')} ·{' '}
            {count(shown.portals, 'portal')}
          </small>
        </p>
        <Button icon="right" label="Next screen" repeatable onClick={() => turn(1)} />
      </div>
      {warnings.map(({ line, detail }, index) => (
        <p key={index} className="advice">
          <Icon name="warning" /> {line && `Line ${line}: `}
          {sentence(detail)}
        </p>
      ))}
    </div>
  );
}
