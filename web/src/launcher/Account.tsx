import { useState } from 'react';
import { forgetTokens, token } from '../api/token.js';
import { replaceToken } from '../app/usePlayer.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { CopyField } from '../ui/CopyField.js';
import { Dialog } from '../ui/Dialog.js';
import { useStore } from '../ui/Store.js';
import { EarlierTokens } from './EarlierTokens.js';

export function Account({ onClose }: { onClose: () => void }) {
  const [step, setStep] = useState<'account' | 'replace' | 'sign-out'>('account');
  const [replaced, setReplaced] = useState(false);
  const tokenField = <CopyField label="Token" text={useStore(token) ?? ''} />;
  const back = () => setStep('account');

  if (step === 'replace') {
    const replace = () => replaceToken().then(() => setReplaced(true));
    return (
      <Confirm title="Replace your token?" verb="Replace" action={replace} onClose={back}>
        Your games stay yours. Every other device and bot is signed out until you give it the new
        token.
      </Confirm>
    );
  }
  if (step === 'sign-out') {
    return (
      <Dialog key={step} title="Sign out?" onClose={back}>
        <p>
          This browser will forget every token shown here. Without a copy, nobody can get your games
          back.
        </p>
        {tokenField}
        <EarlierTokens />
        <div className="row">
          <Button look="danger" onClick={forgetTokens}>
            I have a copy, sign out
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Your account" onClose={onClose}>
      {replaced && <p className="advice">This is your new token. The old one no longer works.</p>}
      {tokenField}
      <p className="dim">
        The token is your password. It signs you in on another device, and lets a bot or the
        terminal play as you. Keep a copy: it is the only way back to your games.
      </p>
      <div className="row">
        <Button icon="lock" onClick={() => setStep('replace')}>
          Replace the token
        </Button>
        <Button look="danger" onClick={() => setStep('sign-out')}>
          Sign out
        </Button>
      </div>
      <EarlierTokens />
    </Dialog>
  );
}
