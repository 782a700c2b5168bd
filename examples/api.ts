// What both bots share: a typed client, signed in. The types are generated from openapi.yaml.
import createClient from 'openapi-fetch';
import type { components, paths } from '../src/client/schema.js';

export type Schemas = components['schemas'];

const { STARMAZE_URL, STARMAZE_TOKEN, REGISTRATION_KEY } = process.env;
const baseUrl = STARMAZE_URL ?? 'http://localhost:3000';

/** Plays as the owner of STARMAZE_TOKEN, or else as a new player of this name. */
export async function signIn(name: string) {
  const token = STARMAZE_TOKEN ?? (await register(name));
  return createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
}

async function register(name: string): Promise<string> {
  const body = { name, registrationKey: REGISTRATION_KEY };
  const player = await ok(createClient<paths>({ baseUrl }).POST('/v1/players', { body }));
  return player.token;
}

/** The JSON of a success. A refusal is thrown, in the server's own words. */
export async function ok<T extends object>(
  call: Promise<{ data?: T | string; error?: Schemas['ProblemDetails'] }>,
): Promise<T> {
  const { data, error } = await call;
  if (typeof data === 'object') return data;
  throw new Error(error ? `${error.code}: ${error.detail}` : 'the answer was not JSON');
}
