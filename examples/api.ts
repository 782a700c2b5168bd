// What the examples that call the API share: a client that is signed in.
// In a project of your own, import from 'starmaze/client'.
import { bodyOf, createClient, type Client } from '../src/client/index.js';

export { bodyOf } from '../src/client/index.js';

const {
  STARMAZE_URL: url = 'http://localhost:3000',
  STARMAZE_TOKEN,
  REGISTRATION_KEY,
} = process.env;

/** Plays as the owner of STARMAZE_TOKEN, or else as a new player of this name. */
export async function signIn(name: string): Promise<Client> {
  return createClient({ url, token: STARMAZE_TOKEN ?? (await register(name)) });
}

async function register(name: string): Promise<string> {
  const body = { name, registrationKey: REGISTRATION_KEY };
  const player = await bodyOf(createClient({ url, retrySeconds: 0 }).POST('/v1/players', { body }));
  return player.token;
}
