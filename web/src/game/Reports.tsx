import { useEffect, useState } from 'react';
import type { Game, Report } from '../api/types.js';
import { usePages } from '../api/usePages.js';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Dialog } from '../ui/Dialog.js';
import { Choice, Checkbox } from '../ui/fields.js';
import { useStore } from '../ui/Store.js';
import { figure } from '../ui/words.js';
import type { LiveGame } from './LiveGame.js';

/** What differs between the two games' reports. */
export interface ReportStyle {
  /** Report types, by the name of their filter. */
  topics: Record<string, string[]>;
  hrefOf?: (report: Report) => string | undefined;
}

interface Props<G extends Game> extends ReportStyle {
  live: LiveGame<G>;
  unit: string;
  onClose: () => void;
}

export function Reports<G extends Game>({ live, unit, topics, hrefOf, onClose }: Props<G>) {
  const { lastSeq, readSeq } = useStore(live.feed);
  const [topic, setTopic] = useState('All');
  const [unread, setUnread] = useState(false);
  const {
    items: reports,
    error,
    loadMore,
    refetch,
  } = usePages<Report>(['reports', live.seat.id, topic, unread], (cursor) =>
    live.seat.newestReports({ type: topics[topic], unread, cursor }),
  );
  useEffect(() => void refetch(), [refetch, lastSeq, readSeq]);

  const options = ['All', ...Object.keys(topics)].map((value) => ({ value, label: value }));
  return (
    <Dialog title="Reports" shape="drawer" onClose={onClose}>
      <Choice label="Show" options={options} value={topic} onChange={setTopic} />
      <div className="row spread">
        <Checkbox label="Unread only" value={unread} onChange={setUnread} />
        {/* The server keeps one read mark for the whole feed, so a topic cannot be marked alone. */}
        {!live.seat.watching && topic === 'All' && (
          <Button icon="check" action={() => live.markAllRead()}>
            Mark all read
          </Button>
        )}
      </div>
      <ErrorMessage error={error} />
      {reports?.length === 0 && <p className="empty">Nothing to report.</p>}
      <ol className="reports">
        {reports?.map((report) => {
          const href = hrefOf?.(report);
          return (
            <li key={report.seq} className={report.seq > readSeq ? 'unread' : undefined}>
              <small>
                {unit} {figure(report.at)} {report.seq > readSeq && <b>New</b>}
              </small>
              {href ? (
                <a href={href} onClick={onClose}>
                  {report.text}
                </a>
              ) : (
                <p>{report.text}</p>
              )}
            </li>
          );
        })}
      </ol>
      {loadMore && <Button action={loadMore}>Older reports</Button>}
    </Dialog>
  );
}
