import { useState } from 'react';
import {
  type FilledGradebook,
  fillGradebook,
  pointsPossibleIn,
} from '../../../../src/gradebook/fill-gradebook.js';
import { contestOf } from '../../app/games.js';
import { saveFile } from '../../game/download.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { binderOf, NumberField, TextField } from '../../ui/fields.js';
import { FileButton } from '../../ui/FileButton.js';
import { Form } from '../../ui/Form.js';
import type { Tournament } from '../types.js';
import { useStandings } from '../useTournament.js';
import { GradebookReport } from './GradebookReport.js';
import { hasPlayed, marksOf, meritOf, studentsIn } from './marks.js';

interface Values {
  file?: File;
  column: string;
  floor?: number;
  full?: number;
  points?: number;
}

const ANY_NUMBER = { required: true, min: 0, step: 'any' };

/** Writes the marks into a gradebook's export. The file never leaves the browser. */
export function GradebookTab({ tournament }: { tournament: Tournament }) {
  const { data: standings, error, refetch } = useStandings(tournament);
  const students = studentsIn(standings);
  const isByOutput = students.some(({ outputShare }) => outputShare !== undefined);
  const [edited, setValues] = useState<Values>();
  const values = edited ?? { column: tournament.name, floor: isByOutput ? undefined : 0 };
  const [result, setResult] = useState<FilledGradebook>();
  const bind = binderOf(values, (changed) => {
    setValues(changed);
    setResult(undefined);
  });
  if (!standings) return <ErrorMessage error={error} />;

  const scores = students.filter(hasPlayed).map(meritOf);
  if (scores.length === 0)
    return <p className="empty">Nobody has played, so there are no marks.</p>;
  const { isShare, text, title } = contestOf(tournament.setup).score;
  const inUnit = isShare ? ', in percent' : '';

  async function fill() {
    const { file, column, floor = 0, full = 0 } = values;
    if (!file) throw new Error('Choose the gradebook’s file first.');
    if (full <= floor) throw new Error('The score for full points must be the higher of the two.');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const points = values.points ?? pointsPossibleIn(bytes, column);
    if (points === undefined)
      throw new Error(
        'Give the full points, since the gradebook does not state them for that column.',
      );
    const { data: latest } = await refetch({ throwOnError: true });
    const unit = isShare ? 100 : 1;
    const marks = marksOf(studentsIn(latest), { floor: floor / unit, full: full / unit, points });
    const filled = fillGradebook(bytes, { column, pointsPossible: points, marks });
    const [, name = '', extension = 'csv'] = /^(.*?)(?:\.(\w+))?$/.exec(file.name) ?? [];
    if (filled.filled > 0) saveFile(new Blob([filled.bytes.slice()]), `${name} marked`, extension);
    setResult(filled);
  }

  return (
    <div className="columns tournament-entries">
      <section className="card stack">
        <h2 className="eyebrow">Fill a gradebook</h2>
        <p className="dim">
          Export it as CSV from Canvas, Moodle or a spreadsheet. You get it back with one column
          filled, and all else as it was. The file stays on this machine.
        </p>
        {tournament.status !== 'finished' && (
          <p className="advice">
            The tournament has not finished, so a score covers only the games played so far.
          </p>
        )}
        <Form submit="Fill and download" action={fill}>
          <div className="row">
            <FileButton label="Choose the gradebook" onFile={bind('file').onChange} />
            <small role="status">{values.file?.name}</small>
          </div>
          <TextField label="Column or assignment" required dir="auto" {...bind('column')} />
          <div className="columns field-pair">
            <NumberField
              label={`Score for no points${inUnit}`}
              {...ANY_NUMBER}
              {...bind('floor')}
            />
            <NumberField
              label={`Score for full points${inUnit}`}
              {...ANY_NUMBER}
              {...bind('full')}
            />
          </div>
          <small>
            {isByOutput ? 'Share of output' : title}: from {text(Math.min(...scores))} to{' '}
            {text(Math.max(...scores))} in this class. Points rise evenly between your two scores.
          </small>
          {isByOutput && (
            <small>
              Even a bot that does nothing has a share of output, so give that as the score for no
              points. To learn it, run <code>starmaze arena {tournament.game}</code> with this
              tournament’s opponents and settings, on a bot that always answers{' '}
              <code>{'{"orders":[]}'}</code>, and read the column “output”.
            </small>
          )}
          <NumberField
            label="Full points"
            placeholder="As in Canvas’s Points Possible"
            {...ANY_NUMBER}
            required={false}
            {...bind('points')}
          />
        </Form>
      </section>
      <div role="status">
        {result && (
          <GradebookReport result={result} absent={students.filter((row) => !hasPlayed(row))} />
        )}
      </div>
    </div>
  );
}
