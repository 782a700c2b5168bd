import { Store } from './Store.js';
import { sentence } from './words.js';

export interface Notice {
  text: string;
  tone?: 'good' | 'bad';
  /** Where a click on the notice leads. */
  href?: string;
}

const SHOWN_AT_ONCE = 3;
const SHOWN_FOR_MS = 7000;

export const notices = new Store<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

export function notify(notice: Notice): void {
  const others = notices.get().filter((other) => other.text !== notice.text);
  notices.set([...others, notice].slice(-SHOWN_AT_ONCE));
  setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
}

/** Runs an action that has no form to show a refusal in, and shows it as a notice. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => {
    notify({ text: sentence(error instanceof Error ? error.message : String(error)), tone: 'bad' });
  });
}
