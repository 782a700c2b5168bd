import { useState } from 'react';
import type { DebugEntry, Game } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Choice } from '../../ui/fields.js';
import { capitalised, figure } from '../../ui/words.js';
import type { Debug } from './useDebug.js';
import { visibleText } from './visibleText.js';

interface Props {
  debug: Debug;
  players: Game['players'];
  unit: string;
}

/** Shows what a bot wrote in the turn that is in view, and what it was refused. */
export function DebugPanel({ debug, players, unit }: Props) {
  const { sides, side, entry, inView, error } = debug;
  const [isOpen, setOpen] = useState(true);
  if (side === undefined && !error) return null;

  const options = players
    .filter((player) => sides.includes(player.side))
    .map(({ side, name }) => ({
      value: side,
      label: name ? `${capitalised(side)}: ${name}` : capitalised(side),
    }));
  const at = entry?.at ?? inView.turnAt;
  return (
    <section className={`debug-panel ${isOpen ? 'open' : ''}`} aria-label="Bot’s log">
      <header>
        <h2 className="eyebrow">Bot’s log</h2>
        <b>{`${at === inView.at ? unit : `From ${unit.toLowerCase()}`} ${figure(at)}`}</b>
        <Button
          icon={isOpen ? 'minus' : 'plus'}
          look="quiet"
          label={isOpen ? 'Hide the log' : 'Show the log'}
          onClick={() => setOpen(!isOpen)}
        />
      </header>
      {isOpen && side && options.length > 1 && (
        <Choice label="Bot" options={options} value={side} onChange={debug.pickSide} />
      )}
      <ErrorMessage error={error}>The bot’s log cannot be loaded. {error?.message}</ErrorMessage>
      {isOpen && side && (
        <div className="debug-text" tabIndex={0} data-scrolls>
          <EntryText {...entry} />
        </div>
      )}
    </section>
  );
}

function EntryText({ log, debug, refusals = [] }: Partial<DebugEntry>) {
  if (!log && !debug?.text && refusals.length === 0) {
    return <p className="dim">The bot wrote nothing in this turn.</p>;
  }
  return (
    <>
      {refusals.map(({ code, detail, index }, key) => (
        <pre key={key} className="refusal">
          <b>
            Refused{index !== undefined && ` [${index}]`}: {visibleText(code)}
          </b>
          {`\n${visibleText(detail)}`}
        </pre>
      ))}
      {debug?.text && <pre className="drawn">{visibleText(debug.text)}</pre>}
      {log && <pre>{visibleText(log)}</pre>}
    </>
  );
}
