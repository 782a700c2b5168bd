import { Store, useStore } from '../ui/Store.js';

/** Which of a galaxy's three screens is shown. */
export type Focus = { level: 'galaxy' } | { level: 'system' | 'planet'; id: string };

const LAUNCHER_PAGES = [
  'new-galaxy',
  'new-maze',
  'campaign',
  'tournaments',
  'new-tournament',
] as const;
const TOURNAMENT_TABS = ['standings', 'head-to-head', 'games', 'entries', 'settings'] as const;

export type TournamentTab = (typeof TOURNAMENT_TABS)[number];

export interface TournamentRoute {
  page: 'tournament';
  id: string;
  watchKey?: string;
  tab?: TournamentTab;
  /** Narrows the list of games to one entry's. */
  entryId?: string;
}

export type Route =
  | { page: 'home' | (typeof LAUNCHER_PAGES)[number] }
  | { page: 'maze'; id: string; watchKey?: string }
  | { page: 'galaxy'; id: string; watchKey?: string; focus?: Focus }
  | { page: 'invite'; id: string; inviteCode: string }
  | { page: 'tournament-invite'; id: string; inviteCode: string }
  | TournamentRoute;

/** The first segment of each address that has an id. */
const COLLECTIONS = {
  maze: 'maze-games',
  galaxy: 'galaxies',
  invite: 'galaxies',
  tournament: 'tournaments',
  'tournament-invite': 'tournaments',
};

function parseRoute(hash: string): Route {
  const [path = '', search] = hash.slice(2).split('?');
  const [first, id, level, focusId] = path.split('/').map(decode);
  const query = new URLSearchParams(search);
  const watchKey = query.get('watchKey') ?? undefined;
  const inviteCode = query.get('inviteCode');

  if (first === 'maze-games' && id) return { page: 'maze', id, watchKey };
  if (first === 'galaxies' && id) {
    if (inviteCode) return { page: 'invite', id, inviteCode };
    const focus: Focus | undefined = focusId
      ? { level: level === 'systems' ? 'system' : 'planet', id: focusId }
      : undefined;
    return { page: 'galaxy', id, watchKey, focus };
  }
  if (first === 'tournaments' && id) {
    if (inviteCode) return { page: 'tournament-invite', id, inviteCode };
    const tab = TOURNAMENT_TABS.find((each) => each === level);
    return { page: 'tournament', id, watchKey, tab, entryId: focusId };
  }
  return { page: LAUNCHER_PAGES.find((page) => page === first) ?? 'home' };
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
  if (!('id' in route)) return route.page === 'home' ? '#/' : `#/${route.page}`;
  const segments = [COLLECTIONS[route.page], route.id];
  if (route.page === 'galaxy' && route.focus && route.focus.level !== 'galaxy') {
    segments.push(`${route.focus.level}s`, route.focus.id);
  }
  if (route.page === 'tournament' && route.tab) {
    segments.push(route.tab, ...(route.entryId ? [route.entryId] : []));
  }
  const path = `#/${segments.map(encodeURIComponent).join('/')}`;
  if ('inviteCode' in route) return `${path}?inviteCode=${encodeURIComponent(route.inviteCode)}`;
  return route.watchKey ? `${path}?watchKey=${encodeURIComponent(route.watchKey)}` : path;
}

export const linkTo = (route: Route): string => new URL(hrefOf(route), location.href).href;

const current = new Store(parseRoute(location.hash));
addEventListener('hashchange', () => current.set(parseRoute(location.hash)));

export const useRoute = (): Route => useStore(current);

export function navigate(route: Route, { replace = false } = {}): void {
  const href = hrefOf(route);
  history[replace || href === location.hash ? 'replaceState' : 'pushState'](null, '', href);
  current.set(route);
}
