import { contestOf, DEFAULT_GAME, gameNamed } from '../../app/games.js';
import type { binderOf } from '../../ui/fields.js';
import type { RosterDraft } from '../roster/read-roster.js';
import type { Privacy } from '../settings/PrivacyFields.js';
import type { TournamentRequest } from '../types.js';

/** A tournament as the form has it. It keeps the values of the choices that are not made. */
export interface Draft {
  name: string;
  game: string;
  /** Applies only to a game that has this seat. */
  seat?: string;
  /** Applies only to a two-sided game, because any other is always a gauntlet. */
  format: 'gauntlet' | 'round-robin';
  /** The built-in opponents that are ticked, for each game, seat and format in which they were changed. */
  opponents: Partial<Record<string, string[]>>;
  /** The values of a game's own fields, for each game in which they were changed. */
  setups: Partial<Record<string, object>>;
  entry: 'link' | 'roster';
  roster: RosterDraft;
  privacy: Record<Draft['entry'], Privacy>;
  endsAt: string | null;
  secret: string;
  // An empty number is left to the server's default.
  seeds?: number;
  attempts?: number;
  turnTimeoutSeconds?: number;
  bankSeconds?: number;
}

export type Bind = ReturnType<typeof binderOf<Draft>>;

export const NEW_DRAFT: Draft = {
  name: '',
  game: DEFAULT_GAME.name,
  format: 'gauntlet',
  opponents: {},
  setups: {},
  entry: 'link',
  roster: { text: '' },
  privacy: {
    link: { standings: 'named', secretShown: true },
    roster: { standings: 'anonymous', secretShown: false },
  },
  endsAt: null,
  secret: '',
};

/** The values that apply to the chosen game, with its defaults where nothing has been changed. */
export function chosenIn(draft: Draft) {
  const own = contestOf(draft);
  const format = own.twoSided ? draft.format : undefined;
  const opponentsKey = [draft.game, own.seat?.value, format].join();
  const usual = format === 'round-robin' ? [] : (own.defaultOpponents ?? own.opponents);
  const ticked = draft.opponents[opponentsKey] ?? usual;
  return { own, format, opponentsKey, ticked, setup: draft.setups[draft.game] ?? own.defaultSetup };
}

/** The request without its roster, which `sendRoster` adds. */
export function requestOf(draft: Draft): TournamentRequest {
  const { game, name, seeds, turnTimeoutSeconds, bankSeconds, endsAt, secret } = draft;
  const { own, format, ticked, setup } = chosenIn(draft);
  return {
    game,
    seat: own === gameNamed(game).tournaments[0] ? undefined : own.seat?.value,
    name: name.trim() || undefined,
    seeds,
    opponents: ticked,
    ...draft.privacy[draft.entry],
    attempts: format === 'round-robin' ? undefined : draft.attempts,
    format,
    ...own.requestOf(setup),
    turnTimeoutSeconds,
    bankSeconds,
    endsAt: endsAt ?? undefined,
    secret: secret.trim() || undefined,
  };
}
