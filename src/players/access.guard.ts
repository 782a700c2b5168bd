import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Call, type Identity } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { RateLimits } from '../http/rate-limits.js';
import { routeOf } from '../http/route.js';
import { PlayersService } from './players.service.js';

/** Registering has a limit of its own, and a health check must not fail for others' haste. */
const UNMETERED = new Set(['register', 'getHealth']);

/** Finds out who calls, as the route's access rule demands. What he may touch is for the services. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly players: PlayersService,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const call = Call.begin(context, routeOf(context));
    const { request, route } = call;
    const { authorization } = request.headers;
    const watchKey = route.access === 'watcher' ? request.query.watchKey : undefined;
    const anonymous = route.access === 'public' || (route.access === 'optional' && !authorization);

    if (watchKey !== undefined) {
      call.watchKey = typeof watchKey === 'string' ? watchKey.slice(0, 100) : '';
    } else if (!anonymous) {
      call.reauthenticate = () => this.authenticate(authorization);
      call.player = await this.authenticate(authorization);
    }
    if (UNMETERED.has(route.id)) return true;
    const watcher = call.watchKey === undefined ? undefined : `key ${call.watchKey}`;
    await this.limits.countRequest(call.player?.id ?? watcher ?? String(request.ip));
    return true;
  }

  private async authenticate(header = ''): Promise<Identity> {
    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    const player = token && (await this.players.identify(token));
    if (player) return player;
    const detail = token
      ? 'this token is unknown, or has been replaced'
      : 'send "Authorization: Bearer TOKEN"; POST /v1/players gives a token';
    throw new Problem('unauthorized', detail, { failedToAuthenticate: true });
  }
}
