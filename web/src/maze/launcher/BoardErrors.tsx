import type { Problem } from '../../api/types.js';
import { sentence } from '../../ui/words.js';

const EXCERPT = 60;

interface Props {
  problem: Problem;
  text: string;
  onGoTo: (line: number, column?: number) => void;
}

/** Lists each error in a board file, with its line quoted and its column marked. */
export function BoardErrors({ problem, text, onGoTo }: Props) {
  const lines = text.split('\n');
  return (
    <ul className="board-errors">
      {problem.errors?.map(({ line, column, detail }, index) => (
        <li key={index}>
          {line && (
            <button type="button" onClick={() => onGoTo(line, column)}>
              Line {line}
              {column && `, column ${column}`}:
            </button>
          )}{' '}
          {sentence(detail)}
          {line && <Excerpt line={lines[line - 1] ?? ''} column={column} />}
        </li>
      ))}
    </ul>
  );
}

function Excerpt({ line, column }: { line: string; column?: number }) {
  if (!column) return line && <pre>{line.slice(0, EXCERPT)}</pre>;
  const cells = Array.from(line.slice(0, 2 * (column + EXCERPT)));
  return (
    <pre>
      {cells.slice(Math.max(0, column - EXCERPT / 2), column - 1).join('')}
      <mark>{cells[column - 1] ?? ' '}</mark>
      {cells.slice(column, column + EXCERPT / 2).join('')}
    </pre>
  );
}
