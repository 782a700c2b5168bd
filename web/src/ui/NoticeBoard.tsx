import { reachable } from '../api/persistentFetch.js';
import { Button } from './Button.js';
import { Icon } from './Icon.js';
import { dismiss, notices } from './notices.js';
import { useStore } from './Store.js';

export function NoticeBoard() {
  const shown = useStore(notices);
  const connected = useStore(reachable);
  return (
    <div className="notices" role="log" aria-label="Notices">
      {!connected && (
        <p className="notice bad">
          <Icon name="warning" />
          <span>Reconnecting to the server… Your game is saved.</span>
        </p>
      )}
      {shown.map((notice) => (
        <p key={notice.text} className={`notice ${notice.tone ?? ''}`}>
          <Icon name={notice.tone === 'bad' ? 'warning' : 'check'} />
          {notice.href ? <a href={notice.href}>{notice.text}</a> : <span>{notice.text}</span>}
          <Button icon="close" label="Dismiss" look="quiet" onClick={() => dismiss(notice)} />
        </p>
      ))}
    </div>
  );
}
