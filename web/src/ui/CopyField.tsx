import { useRef, useState } from 'react';
import { Button } from './Button.js';

export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      // Browsers withhold the clipboard from pages served over plain http.
      setOutcome('Selected: copy it with Ctrl+C.');
    }
  }

  return (
    <div className="copy-field">
      <label className="field">
        <span>{label}</span>
        <input ref={input} readOnly value={text} onFocus={(event) => event.target.select()} />
      </label>
      <Button icon="copy" label={`Copy ${label.toLowerCase()}`} onClick={() => void copy()}>
        Copy
      </Button>
      <small role="status">{outcome}</small>
    </div>
  );
}
