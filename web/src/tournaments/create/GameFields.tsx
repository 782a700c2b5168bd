import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import { VISIBILITIES } from '../../game/settings.js';
import { ShapeFields } from '../../galaxy/launcher/ShapeFields.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Choice, NumberField, type Option, Select, Slider, TextField } from '../../ui/fields.js';
import type { Bind, Draft } from './draft.js';

const MAX_PAGE = 500;

const BOARDS: Option<Draft['boards']>[] = [
  { value: 'generated', label: 'New for each seed', about: 'Nobody sees a board before its game.' },
  { value: 'one', label: 'One board', about: 'The seeds vary only the ghosts and the portals.' },
];

export function MazeFields({ bind }: { bind: Bind }) {
  return (
    <>
      <Choice label="Boards" options={BOARDS} {...bind('boards')} />
      {bind('boards').value === 'one' ? (
        <BoardSelect {...bind('boardId')} />
      ) : (
        <div className="columns">
          <Slider label="Size" min={9} max={64} {...bind('size')} />
          <Slider label="Screens" min={1} max={12} {...bind('screens')} />
        </div>
      )}
      <div className="columns field-pair">
        <NumberField label="First screen" min={1} placeholder="1" {...bind('startScreen')} />
        <NumberField
          label="Most moves in a game"
          min={1}
          placeholder="3000"
          {...bind('maxMoves')}
        />
      </div>
    </>
  );
}

function BoardSelect({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const { data, error } = useQuery({
    queryKey: ['all-boards'],
    queryFn: () => bodyOf(api.GET('/v1/boards', { params: { query: { limit: MAX_PAGE } } })),
    refetchOnWindowFocus: true,
  });
  return (
    <>
      <Select label="Board" value={value} onChange={onChange}>
        {data?.items.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <ErrorMessage error={error} />
      <small>Boards that you upload on the Maze page are listed here.</small>
    </>
  );
}

export function GalaxyFields({ bind }: { bind: Bind }) {
  const { value: shape, onChange: setShape } = bind('shape');
  return (
    <>
      <Choice label="Secrecy" options={VISIBILITIES} {...bind('visibility')} />
      <div className="columns field-pair">
        <NumberField label="Cycles in a turn" min={1} placeholder="10" {...bind('cyclesPerTurn')} />
        <NumberField label="A draw at cycle" min={1} placeholder="3000" {...bind('maxCycles')} />
      </div>
      <details>
        <summary>Shape the stars</summary>
        <div className="stack">
          <ShapeFields shape={shape} onChange={setShape} />
        </div>
      </details>
    </>
  );
}

export function TimeFields({ bind }: { bind: Bind }) {
  const turn = bind('game').value === 'maze' ? 'move' : 'turn';
  const seconds = { min: 0, step: 'any' };
  return (
    <>
      <div className="columns field-pair">
        <NumberField
          label={`Seconds for a ${turn}`}
          placeholder="5"
          {...seconds}
          {...bind('turnTimeoutSeconds')}
        />
        <NumberField
          label="Time bank, in seconds"
          placeholder="30"
          {...seconds}
          {...bind('bankSeconds')}
        />
      </div>
      <small>
        Time beyond the limit comes out of the bank, and whoever empties it loses that game. These
        times suit bots, so allow more if people play by hand.
      </small>
      <TextField label="Deadline, if any" type="datetime-local" {...bind('endsAt')} />
    </>
  );
}
