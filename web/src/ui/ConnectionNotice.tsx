import { connection, updateConnection } from '../api/connection.js';
import { Button } from './Button.js';
import { Icon } from './Icon.js';
import { useStore } from './Store.js';

/** Says that the server is being waited for, or that waiting has been given up. */
export function ConnectionNotice() {
  const { retrying, writeDropped } = useStore(connection);
  if (writeDropped) {
    const dismiss = () => updateConnection({ writeDropped: false });
    return (
      <p className="notice bad">
        <Icon name="warning" />
        <span>
          The server did not respond for two minutes, so what you did in that time was dropped.
          Everything before it is saved.
        </span>
        <Button icon="close" label="Dismiss" look="quiet" onClick={dismiss} />
      </p>
    );
  }
  if (retrying === 0) return null;
  return (
    <p className="notice bad">
      <Icon name="warning" />
      <span>Reconnecting to the server… What you do now waits for up to two minutes.</span>
    </p>
  );
}
