import { type Ref, useId, useImperativeHandle, useRef } from 'react';

const EXAMPLE = '5\n## ##\n#*&*#\n * * \n#*&*#\n## ##';

export interface EditorHandle {
  /** Selects a cell, or a whole line, and scrolls to it. Both numbers count from 1. */
  goTo(line: number, column?: number): void;
}

interface Props {
  text: string;
  onChange: (text: string) => void;
  ref: Ref<EditorHandle>;
}

function select(area: HTMLTextAreaElement, line: number, column?: number): void {
  const lines = area.value.split('\n');
  const lineStart = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  // The server counts columns in code points, and a selection counts UTF-16 units.
  const cells = Array.from(lines[line - 1] ?? '');
  const offset = (count: number) => lineStart + cells.slice(0, count).join('').length;
  area.focus();
  area.setSelectionRange(offset(column ? column - 1 : 0), offset(column ?? cells.length));

  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
  area.scrollLeft = (area.scrollWidth * (column ?? 0)) / widest - area.clientWidth / 2;
}

/** A text area with line numbers. */
export function BoardEditor({ text, onChange, ref }: Props) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const numbers = useRef<HTMLPreElement>(null);
  useImperativeHandle(ref, () => ({
    goTo: (line, column) => area.current && select(area.current, line, column),
  }));

  const lines = (text || EXAMPLE).split('\n');
  return (
    <div className="field">
      <label htmlFor={id}>Board text</label>
      <div className="board-editor">
        <pre ref={numbers} aria-hidden>
          {lines.map((_, index) => index + 1).join('\n')}
        </pre>
        <textarea
          id={id}
          ref={area}
          rows={10}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder={EXAMPLE}
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
        />
      </div>
    </div>
  );
}
