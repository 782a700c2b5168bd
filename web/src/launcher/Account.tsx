import { keepToken, token } from '../api/token.js';
import { Button } from '../ui/Button.js';
import { CopyField } from '../ui/CopyField.js';
import { Dialog } from '../ui/Dialog.js';
import { useStore } from '../ui/Store.js';

export function Account({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Your account" onClose={onClose}>
      <CopyField label="Token" text={useStore(token) ?? ''} />
      <p className="dim">
        The token is your password. It signs you in on another device, and lets a bot or the
        terminal play as you. Keep a copy before you sign out: it is the only way back to your
        games.
      </p>
      <div className="row">
        <Button look="danger" onClick={() => keepToken(null)}>
          Sign out
        </Button>
      </div>
    </Dialog>
  );
}
