/** Ends a conditional GET with 304. */
export class NotModified extends Error {}
