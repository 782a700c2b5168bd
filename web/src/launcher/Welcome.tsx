import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import { Refusal } from '../api/Refusal.js';
import { keepToken } from '../api/token.js';
import { Button } from '../ui/Button.js';
import { Complaint } from '../ui/Complaint.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/Form.js';
import { Orrery } from './Orrery.js';

/** `lastError` says why the token that this browser remembers was not accepted. */
export function Welcome({ lastError }: { lastError: Error | null }) {
  const [hasToken, setHasToken] = useState(false);
  return (
    <main className="splash welcome">
      <title>Starmaze</title>
      <Orrery />
      <h1>Starmaze</h1>
      <p className="dim">Win a galaxy. Outwit the ghosts. Every move is saved.</p>
      <div className="card stack">
        <Complaint error={lastError} />
        {hasToken ? <SignIn /> : <Register />}
        <Button look="quiet" onClick={() => setHasToken(!hasToken)}>
          {hasToken ? 'I am new here' : 'I have a token'}
        </Button>
      </div>
    </main>
  );
}

function Register() {
  const [name, setName] = useState('');
  // Asked for only once the server has said that it wants one.
  const [registrationKey, setKey] = useState<string>();

  async function register() {
    try {
      keepToken((await bodyOf(api.POST('/v1/players', { body: { name, registrationKey } }))).token);
    } catch (error) {
      if (error instanceof Refusal && error.problem.status === 403) setKey(registrationKey ?? '');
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

function SignIn() {
  const [typed, setTyped] = useState('');

  async function signIn() {
    const candidate = typed.trim();
    if (!/^[!-~]+$/.test(candidate)) throw new Error('That is not a token. Paste just the token.');
    await bodyOf(api.GET('/v1/players/me', { headers: { Authorization: `Bearer ${candidate}` } }));
    keepToken(candidate);
  }

  return (
    <Form submit="Sign in" action={signIn}>
      <TextField label="Token" value={typed} onChange={setTyped} required autoFocus />
    </Form>
  );
}
