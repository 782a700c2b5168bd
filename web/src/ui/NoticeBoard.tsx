import { useId, useLayoutEffect } from 'react';
import { Button } from './Button.js';
import { ConnectionNotice } from './ConnectionNotice.js';
import { Icon } from './Icon.js';
import { dismiss, type Notice, notices, pinnedNotices } from './notices.js';
import { Store, useStore } from './Store.js';

/** The ids of the boards on the page, in the order in which they were mounted. */
const boards = new Store<string[]>([]);

/**
 * A place for notices. The app has one, and a game's page or a dialog adds its own where it covers
 * no control. Only the newest shows them, because a dialog disables everything outside it.
 */
export function NoticeBoard({ onFollowLink }: { onFollowLink?: () => void }) {
  const id = useId();
  useLayoutEffect(() => {
    boards.set([...boards.get(), id]);
    return () => boards.set(boards.get().filter((other) => other !== id));
  }, [id]);
  const isNewest = useStore(boards).at(-1) === id;
  const pinned = useStore(pinnedNotices);
  const timed = useStore(notices);
  if (!isNewest) return null;

  const message = ({ text, tone, href }: Notice) => (
    <>
      <Icon name={tone === 'bad' ? 'warning' : 'check'} />
      {href ? (
        <a href={href} onClick={onFollowLink}>
          {text}
        </a>
      ) : (
        <span>{text}</span>
      )}
    </>
  );
  return (
    <div className="notices" role="log" aria-label="Notices">
      <ConnectionNotice />
      {pinned.map((notice) => (
        <p key={notice.text} className="notice bad pinned">
          {message(notice)}
        </p>
      ))}
      {timed.map((notice) => (
        <p key={notice.text} className={`notice timed ${notice.tone ?? ''}`}>
          {message(notice)}
          <Button icon="close" label="Dismiss" look="quiet" onClick={() => dismiss(notice)} />
        </p>
      ))}
    </div>
  );
}
