import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type {
  Advance,
  Faction,
  Galaxy,
  Order,
  OrdersResult,
  Rules,
  TimelinePoint,
} from '../api/types.js';
import { LiveGame } from '../game/LiveGame.js';
import { Approaches } from './Approaches.js';
import { FORECAST_CYCLES } from './forecast/read-forecast.js';

/** The live state of one open galaxy, and the API calls that its page makes. */
export class GalaxySession {
  /** Kept from the first read. The stream is opened with the watch key, so its states omit it. */
  readonly inviteCode: string | undefined;
  private ordersUnderWay = 0;

  private constructor(
    readonly live: LiveGame<Galaxy>,
    /** The version of the rules that this galaxy is played by. */
    readonly rules: Rules,
    readonly approaches: Approaches,
  ) {
    this.inviteCode = live.game.get().inviteCode;
  }

  static async open(id: string, watchKey?: string): Promise<GalaxySession> {
    const seat = new Seat('galaxies', id, watchKey);
    const read = (at?: number) =>
      bodyOf(api.GET('/v1/galaxies/{id}', { params: seat.reading({ at }) }));
    const live = await LiveGame.load(seat, read);
    const query = { version: live.game.get().rulesVersion };
    const [rules, approaches] = await Promise.all([
      bodyOf(api.GET('/v1/rules/galaxy', { params: { query } })),
      Approaches.load(live),
    ]);
    return new GalaxySession(live, rules, approaches);
  }

  /** The name of a building or a type of ship. */
  nameOf(item: string): string {
    const { buildings, ships } = this.rules;
    return [...buildings, ...ships].find(({ id }) => id === item)?.name ?? item;
  }

  /** Reads a past cycle. A finished war shows everything, unless `seenBy` asks for a side's view. */
  readAt(at: number, seenBy?: Faction): Promise<Galaxy> {
    const params = this.live.seat.reading({ at, seenBy });
    return bodyOf(api.GET('/v1/galaxies/{id}', { params }));
  }

  planetDetail(planetId: string) {
    const params = { path: { id: this.live.seat.id, planetId } };
    return bodyOf(api.GET('/v1/galaxies/{id}/planets/{planetId}', { params }));
  }

  async timeline(seenBy: Faction | undefined): Promise<TimelinePoint[]> {
    const params = this.live.seat.reading({ seenBy });
    return (await bodyOf(api.GET('/v1/galaxies/{id}/timeline', { params }))).items;
  }

  /** Has the server play an order on a copy of the galaxy, as far ahead as it allows. */
  dryRun(order: Order, signal: AbortSignal): Promise<OrdersResult> {
    const body = { orders: [order], advance: FORECAST_CYCLES, dryRun: true };
    const { params } = this.live.seat;
    return bodyOf(api.POST('/v1/galaxies/{id}/orders', { params, body, signal }));
  }

  /** Gives all of the orders or none. In turns, a delayed request cannot slip into the next turn. */
  async order(...orders: Order[]): Promise<void> {
    const { clock, cycle } = this.live.game.get();
    const ifCycle = clock.cyclesPerTurn ? cycle : undefined;
    const request = { params: this.live.seat.params, body: { orders, ifCycle } };
    this.ordersUnderWay++;
    try {
      this.live.accept((await bodyOf(api.POST('/v1/galaxies/{id}/orders', request))).galaxy);
    } finally {
      this.ordersUnderWay--;
    }
  }

  get isOrdering(): boolean {
    return this.ordersUnderWay > 0;
  }

  async advance(body: Advance): Promise<void> {
    const request = { params: this.live.seat.params, body };
    this.live.accept(await bodyOf(api.POST('/v1/galaxies/{id}/advance', request)));
  }

  async setPaused(paused: boolean): Promise<void> {
    const path = paused ? '/v1/galaxies/{id}/pause' : '/v1/galaxies/{id}/resume';
    this.live.accept(await bodyOf(api.POST(path, { params: this.live.seat.params })));
  }

  async setSpeed(secondsPerCycle: number): Promise<void> {
    const request = { params: this.live.seat.params, body: { secondsPerCycle } };
    this.live.accept(await bodyOf(api.PATCH('/v1/galaxies/{id}', request)));
  }
}
