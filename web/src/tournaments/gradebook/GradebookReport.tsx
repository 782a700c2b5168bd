import type { FilledGradebook } from '../../../../src/gradebook/fill-gradebook.js';
import { count, isolated } from '../../ui/words.js';
import { joinFacts } from '../texts.js';
import type { Standing } from '../types.js';

/** Says what was written, and names everybody whom the teacher must look at. */
export function GradebookReport(props: { result: FilledGradebook; absent: Standing[] }) {
  const { column, isNewColumn, filled, warnings, unmatched, unmarked } = props.result;
  return (
    <section className="card stack">
      <p>
        {filled === 0
          ? 'No mark went into the gradebook, so nothing was saved.'
          : `${count(filled, 'mark')} went into the ${isNewColumn ? 'new ' : ''}column “${isolated(column)}”.`}
      </p>
      {warnings.map((warning) => (
        <p key={warning} className="advice">
          {warning}
        </p>
      ))}
      <People
        title="Marks to enter by hand"
        people={unmatched.map(({ mark: { name = '', id, email, points }, why }) => ({
          name,
          about: joinFacts(count(points, 'point'), id, email, why),
        }))}
      />
      <People
        title="Played no game"
        people={props.absent.map(({ name, studentId, email }) => ({
          name,
          about: joinFacts(studentId, email),
        }))}
      />
      <People
        title="Rows left as they were"
        people={unmarked.map(({ name, row }) => ({ name, about: `Row ${row}` }))}
      />
    </section>
  );
}

function People({ title, people }: { title: string; people: { name: string; about: string }[] }) {
  if (people.length === 0) return null;
  return (
    <>
      <h2 className="eyebrow">{title}</h2>
      <ul className="rows" aria-label={title}>
        {people.map(({ name, about }, index) => (
          <li key={index}>
            <div>
              <span>{isolated(name)}</span>
              <small>{about}</small>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
