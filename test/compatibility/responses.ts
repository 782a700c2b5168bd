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

/** A game's state, without the fields that differ between it and an imported copy. */
export function playOf(game) {
  const { id, name, version, createdAt, updatedAt, origin, setup, tournamentId, ...rest } = game;
  const { watchKey, inviteCode, players, status, clock, ...play } = rest;
  return play;
}

/** Reports without their text, which a later release may reword. */
export const factsOf = (reports) => reports.map(({ type, at, data }) => ({ type, at, data }));

/** Forecasts a galaxy by the rules alone, since a later release may change the computer's orders. */
export async function forecastOf(client, url) {
  const turn = { orders: [], advance: 300, dryRun: true };
  const { galaxy, reports } = await client.ok('POST', `${url}/orders`, turn);
  return { galaxy: playOf(galaxy), reports: factsOf(reports.items) };
}
