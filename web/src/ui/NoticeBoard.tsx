import { createPortal } from 'react-dom';
import { Button } from './Button.js';
import { ConnectionNotice } from './ConnectionNotice.js';
import { openDialogs } from './Dialog.js';
import { Icon } from './Icon.js';
import { dismiss, type Notice, notices, pinnedNotice } from './notices.js';
import { useStore } from './Store.js';

export function NoticeBoard() {
  const shown = useStore(notices);
  const pinned = useStore(pinnedNotice);
  const dialog = useStore(openDialogs).at(-1);
  const board = (
    <div className="notices" role="log" aria-label="Notices">
      <ConnectionNotice />
      {pinned && (
        <p className="notice bad pinned">
          <Message notice={pinned} />
        </p>
      )}
      {shown.map((notice) => (
        <p key={notice.text} className={`notice timed ${notice.tone ?? ''}`}>
          <Message notice={notice} />
          <Button icon="close" label="Dismiss" look="quiet" onClick={() => dismiss(notice)} />
        </p>
      ))}
    </div>
  );
  // A modal dialog covers and disables everything outside it, so the notices move inside.
  return dialog ? createPortal(board, dialog) : board;
}

function Message({ notice: { text, tone, href } }: { notice: Notice }) {
  return (
    <>
      <Icon name={tone === 'bad' ? 'warning' : 'check'} />
      {href ? <a href={href}>{text}</a> : <span>{text}</span>}
    </>
  );
}
