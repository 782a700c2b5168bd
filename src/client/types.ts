import type { Client } from 'openapi-fetch';
import type { components, paths } from './schema.js';

/** The API's schemas by name, as in `Schemas['MazeGame']`. */
export type Schemas = components['schemas'];

/** `GET`, `POST` and the other methods, typed by route. Responses are typed as their JSON form. */
export type Routes = Client<paths, `application/${string}json`>;
