import { isRefusal } from '../../api/Refusal.js';
import type { Board } from '../../api/types.js';
import { Select } from '../../ui/fields.js';
import { useBoard } from './useBoard.js';

interface Props {
  boards: Board[] | undefined;
  value: string;
  onChange: (id: string) => void;
}

/** Always has an option for `value`. Without one, a browser would show the first board as chosen. */
export function BoardSelect({ boards = [], value, onChange }: Props) {
  const { board, error } = useBoard(value);
  const names = new Map(boards.map(({ id, name }) => [id, name]));
  if (isRefusal(error, 'board-not-found')) names.set(value, 'A deleted board');
  else if (!names.has(value)) names.set(value, board?.name ?? '');
  return (
    <Select label="Board" value={value} onChange={onChange}>
      {Array.from(names, ([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
