/** Ends a conditional GET with 304, before any work goes into its body. */
export class NotModified extends Error {}
