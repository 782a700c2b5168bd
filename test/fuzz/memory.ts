import { crowdedMap } from './maps.js';

const KEPT = 12;

/** What the server has told the fuzzer, so that requests can name real things, and stale ones. */
export class Memory {
  /** `{ url, id, player, view }` of each game, and of each that was deleted. */
  games = [];
  #told = { boardId: ['classic'], cursor: [], etag: [], save: [] };

  constructor(random) {
    this.random = random;
  }

  note(name, value) {
    if (value) this.#told[name] = [...this.#told[name], value].slice(-KEPT);
  }

  any(name) {
    return this.random.pick(this.#told[name]);
  }

  /** Mostly a recent game under way, of the kind that the path is for. */
  pickGame(path) {
    const { random, games } = this;
    const live = games.filter(
      ({ url, view }) => path.includes(url.split('/')[2]) && /playing|waiting/.test(view?.status),
    );
    return random.pick(live.length > 0 && random.chance(90) ? live.slice(-KEPT) : games);
  }

  /** Gives values by the name of their field, which mostly fit one game as its player sees it. */
  recaller(game) {
    const { random } = this;
    const view = game.view ?? {};
    const { planets = [], fleets = [], systems = [], you } = view;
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
      inviteCode: () => view.inviteCode,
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
