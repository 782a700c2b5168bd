import type { GameKind } from '../api/types.js';
import { Store, useStore } from '../ui/Store.js';

/** Which zoom level of a star map is shown. A game without one ignores it. */
export type Focus = { level: 'galaxy' } | { level: 'system' | 'planet'; id: string };

const SHARED_PAGES = ['tournaments', 'new-tournament'] as const;
const TOURNAMENT_TABS = [
  'standings',
  'head-to-head',
  'games',
  'entries',
  'gradebook',
  'changes',
  'settings',
] as const;

export type TournamentTab = (typeof TOURNAMENT_TABS)[number];

export interface TournamentRoute {
  page: 'tournament';
  id: string;
  watchKey?: string;
  tab?: TournamentTab;
  /** Narrows the list of games to one entry's. */
  entryId?: string;
  /** Lists the games of an earlier attempt of that entry. */
  attempt?: number;
}

export interface GameRoute {
  page: 'game';
  kind: GameKind;
  id: string;
  watchKey?: string;
  focus?: Focus;
  /** The moment at which the replay is open. */
  at?: number;
}

export interface HomeRoute {
  page: 'home';
  /** Part of the name of the saved games to list. */
  q?: string;
  sort?: 'createdAt' | 'updatedAt';
}

export type Route =
  | HomeRoute
  | { page: (typeof SHARED_PAGES)[number] }
  | { page: 'game-launcher'; name: string }
  | GameRoute
  | { page: 'invite'; kind: GameKind; id: string; inviteCode: string }
  | { page: 'tournament-invite'; id: string; inviteCode: string }
  | { page: 'assistant-invite'; id: string; organiserCode: string }
  | TournamentRoute;

/** The part of `GameScreens` that addresses depend on. Importing it would make a cycle. */
type Games = { kind: GameKind; Invitation?: unknown; launcherPages: { name: string }[] }[];

function parseRoute(hash: string, games: Games): Route {
  const [path = '', search] = hash.slice(2).split('?');
  const [first, id, level, focusId] = path.split('/').map(decode);
  const query = new URLSearchParams(search);
  const watchKey = query.get('watchKey') ?? undefined;
  const inviteCode = query.get('inviteCode');
  const numberOf = (name: string) =>
    /^\d+$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined;

  const game = games.find(({ kind }) => kind === first);
  if (game && id) {
    if (inviteCode && game.Invitation) return { page: 'invite', kind: game.kind, id, inviteCode };
    const focus: Focus | undefined = focusId
      ? { level: level === 'systems' ? 'system' : 'planet', id: focusId }
      : undefined;
    return { page: 'game', kind: game.kind, id, watchKey, focus, at: numberOf('at') };
  }
  if (first === 'tournaments' && id) {
    if (inviteCode) return { page: 'tournament-invite', id, inviteCode };
    const organiserCode = query.get('organiserCode');
    if (organiserCode) return { page: 'assistant-invite', id, organiserCode };
    const tab = TOURNAMENT_TABS.find((each) => each === level);
    return {
      page: 'tournament',
      id,
      watchKey,
      tab,
      entryId: focusId,
      attempt: numberOf('attempt'),
    };
  }
  const own = games.flatMap((each) => each.launcherPages).find(({ name }) => name === first);
  if (own) return { page: 'game-launcher', name: own.name };
  const page = SHARED_PAGES.find((each) => each === first);
  if (page) return { page };
  const sort = query.get('sort') === 'createdAt' ? 'createdAt' : undefined;
  return { page: 'home', q: query.get('q') ?? undefined, sort };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Game addresses mirror the API's, after a `#` so that the server needs no route for them. */
export function hrefOf(route: Route): string {
  if (route.page === 'game-launcher') return `#/${route.name}`;
  if (route.page === 'home') return homeHref(route);
  if (!('id' in route)) return `#/${route.page}`;
  const segments = ['kind' in route ? route.kind : 'tournaments', route.id];
  if (route.page === 'game' && route.focus && route.focus.level !== 'galaxy') {
    segments.push(`${route.focus.level}s`, route.focus.id);
  }
  if (route.page === 'tournament' && route.tab) {
    segments.push(route.tab, ...(route.entryId ? [route.entryId] : []));
  }
  const path = `#/${segments.map(encodeURIComponent).join('/')}`;
  if ('inviteCode' in route) return withQuery(path, { inviteCode: route.inviteCode });
  if ('organiserCode' in route) return withQuery(path, { organiserCode: route.organiserCode });
  const { watchKey } = route;
  return route.page === 'game'
    ? withQuery(path, { watchKey, at: route.at?.toString() })
    : withQuery(path, { watchKey, attempt: route.attempt?.toString() });
}

function homeHref({ q, sort }: HomeRoute): string {
  return withQuery('#/', { q, sort: sort === 'createdAt' ? sort : undefined });
}

function withQuery(path: string, values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${String(new URLSearchParams(given))}` : path;
}

/** The same for all routes within one page, such as a tournament's tabs or Home's searches. */
export function pageKeyOf(route: Route): string {
  if (route.page === 'home') return hrefOf({ page: 'home' });
  if (route.page === 'game') return hrefOf({ ...route, focus: undefined, at: undefined });
  return hrefOf(
    route.page === 'tournament' ? { ...route, tab: undefined, attempt: undefined } : route,
  );
}

export const linkTo = (route: Route): string => new URL(hrefOf(route), location.href).href;

const current = new Store<Route>({ page: 'home' });

/** Keeps the route in step with the address. The games are passed in because they import this file. */
export function followAddress(games: Games): void {
  const update = () => current.set(parseRoute(location.hash, games));
  addEventListener('hashchange', update);
  update();
}

export const useRoute = (): Route => useStore(current);

export function navigate(route: Route, { replace = false } = {}): void {
  const href = hrefOf(route);
  history[replace || href === location.hash ? 'replaceState' : 'pushState'](null, '', href);
  current.set(route);
}

/** Safari throws if a page changes its address more than 100 times in 30 seconds. */
const ADDRESS_DELAY_MS = 400;
let addressTimer: number | undefined;

/** Shows a moment of the open game, or else its present. The address follows once the moment rests. */
export function seek(at: number | null): void {
  const route = current.get();
  if (route.page !== 'game') return;
  const sought = { ...route, at: at ?? undefined };
  current.set(sought);

  const { hash } = location;
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => {
    const hasLeft = location.hash !== hash || current.get() !== sought;
    if (!hasLeft) history.replaceState(null, '', hrefOf(sought));
  }, ADDRESS_DELAY_MS);
}
