import { LOCKSTEP, type Galaxy } from './api.js';
import { register, type Connection } from './connection.js';
import { times } from './measure.js';

const FLEETS = 200;

export async function saveGames(player: Connection, count: number): Promise<void> {
  for (let made = 0; made < count; made++) await player.send('POST', '/v1/maze-games');
}

/** A lock-step war between two people, which goes on for as long as they let it. */
export class Duel {
  private cycle = 0;

  private constructor(
    readonly path: string,
    private readonly red: Connection,
    readonly blue: Connection,
  ) {}

  static async begin(red: Connection, request: object): Promise<Duel> {
    const setup = { opponent: { kind: 'player' }, clock: LOCKSTEP, maxCycles: 100_000, ...request };
    const { id, inviteCode } = await red.post<Galaxy>('/v1/galaxies', setup);
    const duel = new Duel(`/v1/galaxies/${id}`, red, await register(red.url));
    await duel.blue.post(`${duel.path}/join`, { inviteCode });
    return duel;
  }

  async turn(orders: object[], advance: number): Promise<void> {
    await this.blue.post(`${this.path}/advance`, { untilCycle: (this.cycle += advance) });
    await this.red.post(`${this.path}/orders`, { orders, advance });
  }
}

/** Red changes its aid every hundred cycles, so the journal grows with the war. */
export async function longWar(red: Connection, cycles: number): Promise<Duel> {
  const duel = await Duel.begin(red, { seed: 1 });
  for (let turn = 0; turn < cycles / 100; turn++) {
    await duel.turn([{ type: 'aid', planetId: 'p2', materials: 1 + (turn % 2) }], 100);
  }
  return duel;
}

/** Red's fleets go to and fro between two planets, and each arrival is a report. */
export async function longFeed(red: Connection, reports: number): Promise<Duel> {
  const system = (faction: string, x: number, fleets: object[]) => ({
    id: faction,
    x,
    y: 0,
    planets: [
      { id: `${faction}0`, x, y: 0, size: 20, deposits: 20, capitalOf: faction, fleets },
      ...[1, 2].map((y) => ({ id: `${faction}${y}`, x, y, size: 3, deposits: 1 })),
    ],
  });
  const fleets = times(FLEETS, () => ({ faction: 'red', ships: { dart: 1 } }));
  const duel = await Duel.begin(red, {
    map: { systems: [system('red', 0, fleets), system('blue', 500, [])] },
  });
  for (let turn = 1; turn <= reports / FLEETS; turn++) {
    const planetId = `red${turn % 2}`;
    await duel.turn(
      times(FLEETS, (index) => ({ type: 'dispatch', fleetId: `f${index + 1}`, planetId })),
      1,
    );
  }
  return duel;
}
