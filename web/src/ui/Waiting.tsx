import { Complaint } from './Complaint.js';

/** Stands in for a page that is loading, or that could not be loaded. */
export function Waiting({ error, advice }: { error?: Error | null; advice?: string }) {
  return (
    <main className="splash">
      <img src="emblem.svg" alt="" width={72} className={error ? undefined : 'turning'} />
      {error ? (
        <>
          <h1>This cannot be opened</h1>
          <Complaint error={error} />
          {advice && <p className="dim">{advice}</p>}
          <a className="button" href="#/">
            Back to the launcher
          </a>
        </>
      ) : (
        <h1 className="unseen">Loading</h1>
      )}
    </main>
  );
}
