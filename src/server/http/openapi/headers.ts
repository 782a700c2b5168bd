const TEXT = { type: 'string' };

/** The headers of responses. A `required` one is always sent where it is listed. */
export const HEADERS = {
  ETag: { description: "The game's version, as an opaque tag.", required: true, schema: TEXT },
  Location: { description: 'Where to read what was created.', required: true, schema: TEXT },
  'Idempotent-Replayed': {
    description: 'Sent when the request was a repeat, and so had no effect.',
    schema: { type: 'string', enum: ['true'] },
  },
  'Retry-After': { description: 'Seconds to wait.', required: true, schema: { type: 'integer' } },
};

/** Returns references to the named headers, or `undefined` if there are none. */
export function headers(...names: (keyof typeof HEADERS | false)[]): object | undefined {
  const entries = names
    .filter((name) => name !== false)
    .map((name) => [name, { $ref: `#/components/headers/${name}` }] as const);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
