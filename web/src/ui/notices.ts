import { useEffect } from 'react';
import { Store } from './Store.js';
import { sentence } from './words.js';

export interface Notice {
  text: string;
  tone?: 'good' | 'bad';
  /** Where a click on the notice leads. */
  href?: string;
}

const SHOWN_AT_ONCE = 3;
const SHOWN_FOR_MS = { good: 7000, bad: 15_000 };

/** The notices on screen, least urgent first. */
export const notices = new Store<Notice[]>([]);

/** Warnings that can be neither dismissed nor pushed out by other notices. */
export const pinnedNotices = new Store<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

export function dismissAll(): void {
  notices.set([]);
}

/** Shows a notice for a while. When there are too many, good news goes first, then the oldest. */
export function notify(notice: Notice): void {
  const others = notices.get().filter((other) => other.text !== notice.text);
  const byUrgency = (a: Notice, b: Notice) => Number(a.tone === 'bad') - Number(b.tone === 'bad');
  notices.set([...others, notice].sort(byUrgency).slice(-SHOWN_AT_ONCE));
  setTimeout(() => dismiss(notice), SHOWN_FOR_MS[notice.tone ?? 'good']);
}

/** Keeps a warning on screen for as long as the component is mounted and `text` is set. */
export function usePinnedNotice(text: string | undefined, href?: string): void {
  useEffect(() => {
    if (!text) return;
    const notice: Notice = { text, href, tone: 'bad' };
    pinnedNotices.set([...pinnedNotices.get(), notice]);
    return () => pinnedNotices.set(pinnedNotices.get().filter((other) => other !== notice));
  }, [text, href]);
}

/** Runs an action that has no form to show a refusal in, and shows it as a notice. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => {
    notify({ text: sentence(error instanceof Error ? error.message : String(error)), tone: 'bad' });
  });
}
