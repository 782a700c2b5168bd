import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Problem } from '../errors/problem.js';
import { PlayersService } from '../players/players.service.js';
import { type Identity, RequestContext } from '../runtime/request-context.js';
import { Scheduler } from '../runtime/scheduler.js';
import { GameClock } from '../saves/game-clock.js';
import { PendingRequests } from '../saves/pending-requests.js';
import { GameLoader } from '../saves/store/game-loader.js';
import { Admission } from './admission.js';
import { signalOf } from './connections.js';
import { expectedVersionOf } from './etags.js';
import { RateLimits } from './rate-limits.js';
import { hasArrived } from './read-body.js';
import { setState } from './request-state.js';
import { routeOf, type RouteSpec } from './route.js';

/** Registering has a limit of its own, and a health check must work whatever others are doing. */
const NOT_RATE_LIMITED = new Set(['register', 'getHealth']);

const BEARER = /^Bearer +(\S+)$/i;

/**
 * Finds out who calls, as the route's access rule demands, and makes the `RequestContext`. The
 * services decide which games that caller may see.
 */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly players: PlayersService,
    private readonly games: GameLoader,
    private readonly rateLimits: RateLimits,
    private readonly admission: Admission,
    private readonly scheduler: Scheduler,
    private readonly clock: GameClock,
    private readonly pending: PendingRequests,
  ) {}

  async canActivate(host: ExecutionContext): Promise<boolean> {
    const [request, response] = host.getArgs<[Request, Response]>();
    const route = routeOf(host);
    const context = new RequestContext();
    context.signal = signalOf(request.socket);
    context.expectedVersion = expectedVersionOf(request);
    context.receivedAt = this.clock.now();
    if (route.access === 'player' || route.access === 'watcher')
      this.trackWhilePending(context, response);
    setState(response, { route, context, scheduler: this.scheduler });
    // A response is for one caller, and a cache must check it again before reusing it.
    response.setHeader('Cache-Control', 'private, no-cache').vary('Authorization');
    response.setHeader('X-Content-Type-Options', 'nosniff');

    await this.identifyCaller(request, route, context);
    // A body that is still on its way is dated once it is read, or its sender could think meanwhile.
    if (!hasArrived(request)) context.receivedAt = undefined;
    const { player, watchKey } = context;
    if (!NOT_RATE_LIMITED.has(route.id)) {
      const watcher = watchKey === undefined ? undefined : `key ${watchKey}`;
      await this.rateLimits.countRequest(player?.id ?? watcher ?? String(request.ip));
    }

    const share = player?.id ?? (await this.shareOfWatcher(request, watchKey));
    context.share = share ?? `address ${String(request.ip)}`;
    // Only players and spectators take slots. An address has none, because one student could fill
    // the slots of a class that shares it. A watch key that no game knows may be a tournament's, so
    // its holders share the slots of the id in the path.
    const slots = share ?? (watchKey && `watchers of ${String(request.params.id)}`);
    if (slots) await this.admission.admit(slots, context, response);
    return true;
  }

  private trackWhilePending(context: RequestContext, response: Response): void {
    this.pending.add(context, () => !response.headersSent && context.slot?.isHeld !== false);
    response.once('close', () => this.pending.delete(context));
  }

  private async identifyCaller(request: Request, { access }: RouteSpec, context: RequestContext) {
    const { authorization } = request.headers;
    const watchKey = access === 'watcher' ? request.query.watchKey : undefined;
    if (watchKey !== undefined) {
      context.watchKey = typeof watchKey === 'string' ? watchKey.slice(0, 100) : '';
      context.watcherId = (await this.playerOf(authorization))?.id;
    } else if (access !== 'public' && (access !== 'optional' || authorization)) {
      context.reauthenticate = () => this.authenticate(authorization);
      context.player = await this.authenticate(authorization);
    }
  }

  private async playerOf(header = ''): Promise<Identity | undefined> {
    const token = BEARER.exec(header)?.[1];
    return (token && (await this.players.identify(token))) || undefined;
  }

  private async authenticate(header = ''): Promise<Identity> {
    const player = await this.playerOf(header);
    if (player) return player;
    const detail = BEARER.test(header)
      ? 'this token is unknown, or has been replaced'
      : 'send "Authorization: Bearer TOKEN"; POST /v1/players gives a token';
    throw new Problem('unauthorized', detail, { failedToAuthenticate: true });
  }

  /** All watch keys of one player have one share, since a player can make any number of keys. */
  private async shareOfWatcher({ params }: Request, watchKey?: string) {
    if (watchKey === undefined) return undefined;
    const ownerId = await this.games.ownerOfWatchKey(String(params.id), watchKey);
    return ownerId && `watchers of ${ownerId}`;
  }
}
