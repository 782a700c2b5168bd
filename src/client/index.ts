export { bodyOf } from './body-of.js';
export { createClient, type Client, type ClientOptions } from './create-client.js';
export { ApiError, ConnectionError } from './errors.js';
export type { StreamEvent, StreamOptions } from './stream.js';
export type { Schemas } from './types.js';
