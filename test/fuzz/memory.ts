import { crowdedMap } from './maps.js';

const KEPT = 12;

/** Keeps ids, cursors and saves from earlier responses, so that requests can name real or stale ones. */
export class Memory {
  /** `{ url, id, player, view }` of each game and tournament, deleted ones included. */
  games = [];
  #values = { boardId: ['classic'], cursor: [], gameId: [], etag: [], save: [] };

  constructor(random) {
    this.random = random;
  }

  note(name, value) {
    if (value) this.#values[name] = [...this.#values[name], value].slice(-KEPT);
  }

  any(name) {
    return this.random.pick(this.#values[name]);
  }

  /** Picks a game. It is usually a recent, unfinished one of the kind that the path is for. */
  pickGame(path) {
    const { random, games } = this;
    const live = games.filter(
      ({ url, view }) =>
        path.includes(url.split('/')[2]) && /playing|waiting|open|running/.test(view?.status),
    );
    return random.pick(live.length > 0 && random.chance(90) ? live.slice(-KEPT) : games);
  }

  /** Returns a function from a field's name to a value that is usually valid in this game. */
  valuesFor(game) {
    const { random } = this;
    const view = game.view ?? {};
    const { planets = [], fleets = [], systems = [], entries = [], you } = view;
    const mostly = (items, fits) =>
      random.pick(items.some(fits) && random.chance(80) ? items.filter(fits) : items);
    const planet = mostly(planets, ({ controller }) => controller === you);
    const fleet = mostly(fleets, ({ faction }) => faction === you);
    const moment = () => random.below((view.cycle ?? view.moveCount ?? 0) + 2);

    const values = {
      planetId: () => (random.chance(70) ? planet : random.pick(planets))?.id,
      systemId: () => random.pick(systems)?.id,
      fleetId: () => fleet?.id,
      toFleetId: () => random.pick(fleets)?.id,
      'shipIds[]': () => random.pick(fleet?.ships ?? [])?.id,
      buildId: () => random.pick([planet?.project, ...(planet?.queue ?? [])])?.id,
      ships: () => ({ [random.pick(['dart', 'corvette', 'citadel'])]: random.below(20) }),
      map: crowdedMap,
      legend: () => random.pick(['H:empty', '#:cookie,*:wall', '&:empty', ',:wall']),
      text: () => '4\n#& *\n *# \n#  &\n* ##\n',
      screens: () => random.between(1, 3),
      at: moment,
      ifCycle: () => view.cycle,
      untilCycle: () => moment() + random.below(200),
      inviteCode: () => view.inviteCode ?? random.pick(entries)?.inviteCode,
      entryId: () => random.pick(entries)?.id,
      gameId: () => this.any('gameId'),
      watchKey: () => view.watchKey,
      boardId: () => this.any('boardId'),
      cursor: () => this.any('cursor'),
      'If-Match': () => (random.chance(70) ? game.etag : this.any('etag')) ?? '*',
      'If-None-Match': () => game.etag ?? '*',
      'Idempotency-Key': () => `key ${random.below(2000)}`,
      'Last-Event-ID': () => random.below(10),
    };
    return (name) => (Object.hasOwn(values, name) ? values[name]() : undefined);
  }
}
