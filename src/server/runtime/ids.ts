import { randomBytes, timingSafeEqual } from 'node:crypto';
import { v7, validate, version } from 'uuid';

/** Ids sort by their time of creation, so "newest first" pages by id alone. */
export const newId = (): string => v7();

export const sortsByTime = (id: string): boolean => version(id) === 7;

/** Check a user's text with this before a query, since PostgreSQL refuses some text, such as a NUL. */
export const isId = (text: string): boolean => validate(text);

/** The prefix tells a person, or a secret scanner, what kind of secret they have found. */
export const newSecret = (prefix: string): string =>
  `${prefix}_${randomBytes(24).toString('base64url')}`;

/** Compares in a time that says nothing about how much of the guess was right. */
export function isSameSecret(guess: string, secret: string | null | undefined): boolean {
  if (typeof secret !== 'string') return false;
  const [given, wanted] = [Buffer.from(guess), Buffer.from(secret)];
  const isSameLength = given.length === wanted.length;
  // A guess of another length costs a comparison too, so that the secret's length stays hidden.
  return timingSafeEqual(isSameLength ? given : wanted, wanted) && isSameLength;
}
