import createClient from 'openapi-fetch';
import type { paths } from '../client/schema.js';
import { messageOf, OperatorError } from '../config/operator-error.js';
import { bodyOf, type Api } from './api.js';
import { Keyring } from './keyring.js';
import type { Line } from './line.js';
import { safe } from './safe-text.js';
import type { Venue } from './venue.js';

interface Credentials {
  token?: string;
  playerName: string;
  registrationKey: string;
}

/** A client with the given token, or else a remembered one that works, or else a new player's. */
export async function signIn(venue: Venue, line: Line, credentials: Credentials): Promise<Api> {
  const keyring = new Keyring(venue.names);
  const clientOf = (token?: string): Api =>
    createClient<paths>({
      baseUrl: venue.url,
      fetch: line.fetch,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });

  async function chooseToken(given?: string): Promise<string> {
    if (given) {
      if (/^[!-~]+$/.test(given) && (await isKnown(clientOf(given)))) return given;
      throw new OperatorError('the server does not know this token');
    }
    const remembered = orWarn(keyring, () => keyring.tokens) ?? [];
    for (const token of remembered) if (await isKnown(clientOf(token))) return token;
    if (remembered.length > 0) {
      console.error('The server does not know the remembered token, so you play as a new player.');
    }
    return register(clientOf(), credentials);
  }

  const token = await chooseToken(credentials.token);
  orWarn(keyring, () => keyring.remember(token));
  return clientOf(token);
}

async function isKnown(api: Api): Promise<boolean> {
  const answer = await api.GET('/v1/players/me');
  return answer.response.status !== 401 && Boolean(bodyOf(answer));
}

async function register(api: Api, { playerName, registrationKey }: Credentials): Promise<string> {
  const body = { name: playerName, registrationKey: registrationKey || undefined };
  const answer = await api.POST('/v1/players', { body });
  if (answer.error?.code === 'wrong-registration-key') {
    throw new OperatorError('this server needs the right --registration-key, or a --token');
  }
  return bodyOf(answer).token;
}

/** A read-only home folder is no reason not to play. */
function orWarn<T>({ path }: Keyring, use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    console.error(safe(`Your token cannot be remembered in ${path}: ${messageOf(error)}`));
    return undefined;
  }
}
