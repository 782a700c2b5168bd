import type { Handler } from './link-server.js';

/** What the command's link leads to. */
export interface Show {
  /** It follows "Watch". */
  title: string;
  handle: Handler;
  /** What the link has beside its key. */
  query?: Record<string, string>;
  /** Lines to print under the link. */
  advice?: string[];
  stop?: () => Promise<void>;
}
