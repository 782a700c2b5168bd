import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import { isRefusal } from '../api/Refusal.js';
import { looksLikeToken } from '../api/tabToken.js';
import { rejectedToken, saveToken, storedToken } from '../api/token.js';
import { WelcomePicture } from '../app/games.js';
import { Button } from '../ui/Button.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/Form.js';
import { EarlierTokens } from './EarlierTokens.js';

/** `tokenRejected` means that the server does not accept the token which this browser remembers. */
export function Welcome({ tokenRejected = false }: { tokenRejected?: boolean }) {
  const [hasToken, setHasToken] = useState(tokenRejected);
  return (
    <main className="splash welcome">
      <title>Starmaze</title>
      <WelcomePicture />
      <h1>Starmaze</h1>
      <p className="dim">Win a galaxy. Outwit the ghosts. Every move is saved.</p>
      <div className="card stack">
        {tokenRejected && (
          <p className="advice" role="status">
            This browser’s token no longer works. If you replaced it elsewhere, sign in with the new
            one.
          </p>
        )}
        {hasToken ? <SignIn /> : <Register />}
        <Button look="quiet" onClick={() => setHasToken(!hasToken)}>
          {hasToken ? 'I am new here' : 'I have a token'}
        </Button>
        <EarlierTokens signIn={signIn} />
      </div>
    </main>
  );
}

function Register() {
  const [name, setName] = useState('');
  // The field for the key appears only after the server has asked for one.
  const [registrationKey, setKey] = useState<string>();

  async function register() {
    try {
      const { token } = await bodyOf(api.POST('/v1/players', { body: { name, registrationKey } }));
      // If another tab has signed in meanwhile, its account may have games. This one has none.
      const stored = storedToken();
      saveToken(stored === null || stored === rejectedToken.get() ? token : stored);
    } catch (error) {
      if (isRefusal(error, 'wrong-registration-key')) setKey(registrationKey ?? '');
      throw error;
    }
  }

  return (
    <Form submit="Play" action={register}>
      <TextField label="Your name" value={name} onChange={setName} required autoFocus />
      {registrationKey !== undefined && (
        <TextField label="Registration key" value={registrationKey} onChange={setKey} autoFocus />
      )}
    </Form>
  );
}

async function signIn(candidate: string): Promise<void> {
  if (!looksLikeToken(candidate)) throw new Error('That is not a token. Paste just the token.');
  await bodyOf(api.GET('/v1/players/me', { headers: { Authorization: `Bearer ${candidate}` } }));
  saveToken(candidate);
}

function SignIn() {
  const [typed, setTyped] = useState('');
  return (
    <Form submit="Sign in" action={() => signIn(typed.trim())}>
      <TextField label="Token" value={typed} onChange={setTyped} required autoFocus />
    </Form>
  );
}
