import { Dialog } from '../ui/Dialog.js';

export interface Manual {
  /** The game in a few sentences. */
  rules: string[];
  /** Keys, separated by spaces, and what they do. */
  keys: [keys: string, action: string][];
}

const SHARED_KEYS: Manual['keys'] = [
  ['R', 'Reports'],
  ['T', 'Replay, and back to now'],
  [', .', 'In a replay: one step back, one step on'],
  ['J K', 'In a replay: the previous mark on the slider, the next'],
  ['M', 'Menu: share, rename, export, resign'],
  ['Tab Enter', 'Reach any button, and press it'],
  ['?', 'This help'],
];

export function Help({ manual, onClose }: { manual: Manual; onClose: () => void }) {
  return (
    <Dialog title="Keys and rules" shape="wide" onClose={onClose}>
      <div className="help" tabIndex={0} data-first>
        <dl className="keys">
          {[...manual.keys, ...SHARED_KEYS].map(([keys, action]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
        <div className="stack">
          {manual.rules.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
