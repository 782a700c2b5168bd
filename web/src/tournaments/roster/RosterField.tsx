import { useMemo, useState } from 'react';
import type { Role } from '../../../../src/gradebook/header.js';
import { readTextFile } from '../../../../src/gradebook/text-file.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Checkbox, Select } from '../../ui/fields.js';
import { FileButton } from '../../ui/FileButton.js';
import { count, figure } from '../../ui/words.js';
import { readRoster, type Roster, type RosterDraft } from './read-roster.js';
import { RosterPreview } from './RosterPreview.js';

const MAX_LENGTH = 500_000;

const ROLE_LABELS: Record<Role, string> = {
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  id: 'Student id',
  email: 'E-mail',
};

const firstLine = (text: string) => /.*/.exec(text.trimStart())?.[0];

interface Props {
  value: RosterDraft;
  onChange: (value: RosterDraft) => void;
}

/** Takes names or a table, pasted or from a file, and shows the students that it has read. */
export function RosterField({ value, onChange }: Props) {
  const roster = useMemo(() => readRoster(value), [value]);
  const [error, setError] = useState<Error | null>(null);

  function setText(text: string) {
    if (text.length > MAX_LENGTH) {
      setError(new Error(`A roster may have ${figure(MAX_LENGTH)} characters at most.`));
      return;
    }
    setError(null);
    // The teacher's choice of columns outlasts a correction, but not a new table.
    onChange(firstLine(text) === firstLine(value.text) ? { ...value, text } : { text });
  }

  function open(file: File) {
    file
      .arrayBuffer()
      .then((buffer) => setText(readTextFile(new Uint8Array(buffer))))
      .catch(setError);
  }

  return (
    <>
      <label className="field">
        <span>Names, one on each line, or a table from a spreadsheet</span>
        <textarea
          rows={6}
          required
          wrap="off"
          spellCheck={false}
          data-first
          value={value.text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <div className="row spread">
        <FileButton label="Open a CSV file" onFile={open} />
        <Checkbox
          label="It has a header row"
          value={roster.hasHeader}
          onChange={(hasHeader) => onChange({ text: value.text, hasHeader })}
        />
      </div>
      <ErrorMessage error={error} />
      {roster.columns.length > 1 && (
        <Columns roster={roster} onChange={(roles) => onChange({ ...value, roles })} />
      )}
      {roster.rows.length > 0 && <RosterPreview rows={roster.rows} />}
      <small role="status">
        {count(roster.rows.length, 'student')}.{' '}
        {roster.titleRows > 0 && `Left out: ${count(roster.titleRows, 'row')} above the header. `}
        Only organisers see ids and e-mails.
      </small>
    </>
  );
}

/** A gradebook can have hundreds of columns, and those that say who is who come first. */
const MAX_COLUMNS = 24;

function Columns(props: { roster: Roster; onChange: (roles: Roster['roles']) => void }) {
  const { columns, roles } = props.roster;

  function choose(column: number, role: Role | null) {
    const others = roles.map((each) => (each === role ? null : each));
    props.onChange(others.with(column, role));
  }

  return (
    <fieldset className="field">
      <legend>What each column holds</legend>
      <div className="roster-columns">
        {columns.map(
          (title, column) =>
            (column < MAX_COLUMNS || roles[column]) && (
              <Select
                key={column}
                label={`${column + 1}. ${title}`}
                value={roles[column] ?? ''}
                onChange={(role) => choose(column, role ? (role as Role) : null)}
              >
                <option value="">Leave out</option>
                {Object.entries(ROLE_LABELS).map(([role, label]) => (
                  <option key={role} value={role}>
                    {label}
                  </option>
                ))}
              </Select>
            ),
        )}
      </div>
    </fieldset>
  );
}
