import type { GameKind } from '../api/types.js';
import type { Route } from '../app/routes.js';

export function routeTo(kind: GameKind, id: string, watchKey?: string): Route {
  return { page: kind === 'galaxies' ? 'galaxy' : 'maze', id, watchKey };
}
