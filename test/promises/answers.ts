/** Every item of a list. */
export async function itemsOf(client, url) {
  const items = [];
  for (let cursor = ''; ;) {
    const page = await client.ok('GET', `${url}?limit=500${cursor}`);
    items.push(...page.items);
    if (page.nextCursor === null) return items;
    cursor = `&cursor=${page.nextCursor}`;
  }
}

/** What a game shows of the play itself, less what differs between it and an imported copy. */
export function playOf(game) {
  const { id, name, version, createdAt, updatedAt, origin, setup, ...rest } = game;
  const { watchKey, inviteCode, players, status, clock, ...play } = rest;
  return play;
}

/** What reports say. Their wording may be improved by a later release. */
export const factsOf = (reports) => reports.map(({ type, at, data }) => ({ type, at, data }));

/** Where a galaxy's rules alone would take it. It leaves the computer out, which may get smarter. */
export async function forecastOf(client, url) {
  const turn = { orders: [], advance: 300, dryRun: true };
  const { galaxy, reports } = await client.ok('POST', `${url}/orders`, turn);
  return { galaxy: playOf(galaxy), reports: factsOf(reports.items) };
}
