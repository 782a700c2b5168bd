import { Button } from './Button.js';
import { ErrorMessage } from './ErrorMessage.js';

interface Props {
  error?: Error | null;
  advice?: string;
  /** Offered instead of the way back to the launcher. */
  retry?: () => Promise<unknown>;
}

/** Shown in place of a page that is loading, or that could not be loaded. */
export function Waiting({ error, advice, retry }: Props) {
  return (
    <main className="splash">
      <img src="emblem.svg" alt="" width={72} className={error ? undefined : 'turning'} />
      {error ? (
        <>
          <h1>This cannot be opened</h1>
          <ErrorMessage error={error} />
          {advice && <p className="dim">{advice}</p>}
          {retry ? (
            <Button action={retry}>Try again</Button>
          ) : (
            <a className="button" href="#/">
              Back to the launcher
            </a>
          )}
        </>
      ) : (
        <h1 className="unseen">Loading</h1>
      )}
    </main>
  );
}
