import { forgetTabToken } from '../api/tabToken.js';
import { Button } from '../ui/Button.js';
import { CopyField } from '../ui/CopyField.js';
import { Dialog } from '../ui/Dialog.js';

/** It offers no new token, because that would void the old one wherever it is stored. */
export function TabAccount({ token, onClose }: { token: string; onClose: () => void }) {
  return (
    <Dialog title="This tab’s account" onClose={onClose}>
      <CopyField label="Token" text={token} />
      <p className="dim">
        A link has signed you in, for this tab only. Whoever has that link can use this account. The
        browser’s other tabs keep their own.
      </p>
      <div className="row">
        <Button look="danger" onClick={forgetTabToken}>
          Sign this tab out
        </Button>
      </div>
    </Dialog>
  );
}

export function TabTokenRejected() {
  return (
    <main className="splash">
      <title>Starmaze</title>
      <img src="emblem.svg" alt="" width={72} />
      <h1>This link no longer works</h1>
      <p className="dim">The token that it signed this tab in with is unknown, or was replaced.</p>
      <Button onClick={forgetTabToken}>Go on without it</Button>
    </main>
  );
}
