import type { RosterRow } from './read-roster.js';

/** More than a tournament may have. */
const MAX_ROWS = 500;

export function RosterPreview({ rows }: { rows: RosterRow[] }) {
  return (
    <div className="roster-preview" role="region" aria-label="The students" tabIndex={0}>
      <table>
        <thead className="eyebrow">
          <tr>
            <th scope="col">Row</th>
            <th scope="col">Name</th>
            <th scope="col">Student id</th>
            <th scope="col">E-mail</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MAX_ROWS).map(({ number, student, problem }) => (
            <tr key={number}>
              <td className="dim">{number}</td>
              <td>
                <bdi>{student.name}</bdi>
                {problem && <small>{problem}</small>}
              </td>
              <td>{student.studentId}</td>
              <td>{student.email}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
