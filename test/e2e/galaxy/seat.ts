import { arena } from './arena.js';

export const LOCKSTEP = { mode: 'lockstep' };

/** One player's way to one galaxy. Its methods give the body, and throw unless the call succeeds. */
export class Seat {
  /** @param opening the galaxy as it was when the player took the seat */
  constructor(client, opening) {
    Object.assign(this, { client, opening, url: `/v1/galaxies/${opening.id}` });
  }

  read = (path = '') => this.client.ok('GET', this.url + path);
  post = (path, body) => this.client.ok('POST', this.url + path, body);
  patch = (body) => this.client.ok('PATCH', this.url, body);
  advance = (body) => this.post('/advance', body);
  give = (orders, more) => this.post('/orders', { orders, ...more });

  /** The request itself, for a test that looks at its status or headers. */
  request = (method, path, body) => this.client.request(method, this.url + path, body);

  async fork(body) {
    return new Seat(this.client, await this.client.create(`${this.url}/fork`, body));
  }

  async admit(client) {
    const { inviteCode } = this.opening;
    return new Seat(client, await client.ok('POST', `${this.url}/join`, { inviteCode }));
  }

  /** All the seat's reports. */
  async feed() {
    const reports = [];
    for (;;) {
      const { items, nextCursor } = await this.read(`/reports?limit=500&after=${reports.length}`);
      reports.push(...items);
      if (nextCursor === null) return reports;
    }
  }
}

/** Starts a galaxy, in lock-step unless the request says otherwise. */
export async function start(client, request = {}) {
  return new Seat(client, await client.create('/v1/galaxies', { clock: LOCKSTEP, ...request }));
}

export async function importSave(client, save) {
  return new Seat(client, await client.create('/v1/galaxies/import', save));
}

/** Seats two people, on the arena unless the request has a map. Nothing moves unless they move it. */
export async function duel(first, second, request = {}) {
  const red = await start(first, { map: arena(), opponent: { kind: 'player' }, ...request });
  const blue = await red.admit(second);
  const run = async (cycles) => {
    await blue.advance({ cycles });
    return red.advance({ cycles });
  };
  return { red, blue, run };
}

/** What a galaxy shows of the war itself, which is the same in every copy and for either seat. */
export function warOf({ cycle, winner, endReason, factions, systems, planets, fleets }) {
  return { cycle, winner, endReason, factions, systems, planets, fleets };
}

/** What reports say, less their place in one feed and the time of day. */
export const newsOf = (reports) =>
  reports.map(({ type, at, text, data }) => ({ type, at, text, data }));

export const planetOf = (galaxy, id) => galaxy.planets.find((planet) => planet.id === id);

/** A refusal in short, such as `409 planet-busy`, or the bare status of a success. */
export async function verdictOf(request) {
  const { ok, status, body } = await request;
  return ok ? `${status}` : `${status} ${body.code}`;
}
