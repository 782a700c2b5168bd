import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { bodyOf, createClient, type Client, type ClientOptions } from '../../client/index.js';
import { TokenStore } from './token-store.js';
import { escapeControls } from '../../engine/escape-controls.js';
import type { ServerTarget } from './server-target.js';

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/;

interface Credentials {
  token?: string;
  playerName: string;
  registrationKey: string;
  /** Registers even if a token is remembered. */
  asNewPlayer?: boolean;
}

type Options = Omit<ClientOptions, 'url' | 'token'>;

/** Returns a client for the player that `obtainToken` chooses. */
export async function signIn(
  target: ServerTarget,
  credentials: Credentials,
  options: Options,
): Promise<Client> {
  const token = await obtainToken(target, credentials, options);
  const api = createClient({ ...options, url: target.url, token });
  if (LOOPBACK.test(target.url)) {
    // On one machine, compression only costs processor time.
    api.use({ onRequest: ({ request }) => request.headers.set('Accept-Encoding', 'identity') });
  }
  return api;
}

/** Returns the given token, or else a remembered one, or else a new player's, and remembers it. */
export async function obtainToken(
  target: ServerTarget,
  credentials: Credentials,
  options: Options = {},
): Promise<string> {
  const store = new TokenStore(target.names);
  const clientOf = (token?: string) => createClient({ ...options, url: target.url, token });

  async function chooseToken(given?: string): Promise<string> {
    if (given) {
      if (/^[!-~]+$/.test(given) && (await isKnown(clientOf(given)))) return given;
      throw new OperatorError('the server does not know this token');
    }
    if (credentials.asNewPlayer) return register(clientOf(), credentials);
    const remembered = orWarn(store, () => store.tokens) ?? [];
    for (const token of remembered) if (await isKnown(clientOf(token))) return token;
    if (remembered.length > 0) {
      console.error('The server does not know the remembered token, so you play as a new player.');
    }
    return register(clientOf(), credentials);
  }

  const token = await chooseToken(credentials.token);
  orWarn(store, () => store.remember(token));
  return token;
}

export function hasRememberedToken(name: string): boolean {
  const store = new TokenStore([name]);
  return orWarn(store, () => store.tokens.length > 0) ?? false;
}

/** Every token that is remembered for a server or a database, newest first. */
export function rememberedTokens(name: string): string[] {
  const store = new TokenStore([name]);
  return orWarn(store, () => store.tokensWithBots) ?? [];
}

async function isKnown(api: Client): Promise<boolean> {
  const call = api.GET('/v1/players/me');
  return (await call).response.status !== 401 && Boolean(await bodyOf(call));
}

async function register(
  api: Client,
  { playerName, registrationKey }: Credentials,
): Promise<string> {
  const body = { name: playerName, registrationKey: registrationKey || undefined };
  const call = api.POST('/v1/players', { body });
  if ((await call).error?.code === 'wrong-registration-key') {
    const given = registrationKey ? 'another' : 'a';
    throw new OperatorError(
      `this server needs ${given} --registration-key; ask whoever runs it, or give a --token`,
    );
  }
  return (await bodyOf(call)).token;
}

/** Turns a failure of the token file into a warning, so that the user can still play. */
function orWarn<T>({ path }: TokenStore, use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    console.error(
      escapeControls(`Your token cannot be remembered in ${path}: ${messageOf(error)}`),
    );
    return undefined;
  }
}
