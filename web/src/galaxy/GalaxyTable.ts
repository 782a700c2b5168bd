import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { Advance, Galaxy, Order, Rules } from '../api/types.js';
import { LiveGame } from '../game/LiveGame.js';

/** One open galaxy, and everything that its player can ask of the server. */
export class GalaxyTable {
  /** Kept from the first read: the stream is read by watch key, so its states lack the code. */
  readonly inviteCode: string | undefined;

  private constructor(
    readonly live: LiveGame<Galaxy>,
    readonly rules: Rules,
  ) {
    this.inviteCode = live.game.get().inviteCode;
  }

  static async open(id: string, watchKey?: string): Promise<GalaxyTable> {
    const seat = new Seat('galaxies', id, watchKey);
    const read = (at?: number) =>
      bodyOf(api.GET('/v1/galaxies/{id}', { params: seat.reading({ at }) }));
    const [live, rules] = await Promise.all([
      LiveGame.load(seat, read),
      bodyOf(api.GET('/v1/rules/galaxy')),
    ]);
    return new GalaxyTable(live, rules);
  }

  /** The name of a building or a type of ship. */
  nameOf(item: string): string {
    const { buildings, ships } = this.rules;
    return [...buildings, ...ships].find(({ id }) => id === item)?.name ?? item;
  }

  async buildOptions(planetId: string) {
    const params = { path: { id: this.live.seat.id, planetId } };
    const planet = await bodyOf(api.GET('/v1/galaxies/{id}/planets/{planetId}', { params }));
    return planet.buildOptions;
  }

  /** Gives orders, all or none. */
  async order(...orders: Order[]): Promise<void> {
    const request = { params: this.live.seat.params, body: { orders } };
    this.live.accept((await bodyOf(api.POST('/v1/galaxies/{id}/orders', request))).galaxy);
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
