// Orders in the form that a list takes, and the two ways to send one.

export const build = (planetId, item, more) => ({ type: 'build', planetId, item, ...more });
export const aid = (planetId, materials, more) => ({ type: 'aid', planetId, materials, ...more });
export const dispatch = (fleetId, planetId, more) => ({
  type: 'dispatch',
  fleetId,
  planetId,
  ...more,
});
export const cancel = (planetId, buildId) => ({ type: 'cancel', planetId, buildId });
export const demolish = (planetId, building) => ({ type: 'demolish', planetId, building });
export const conquer = (fleetId) => ({ type: 'conquer', fleetId });
export const transfer = (fleetId, shipIds, toFleetId) => ({
  type: 'transfer',
  fleetId,
  shipIds,
  toFleetId,
});
export const scrap = (fleetId, shipIds) => ({ type: 'scrap', fleetId, shipIds });

export const ROUTES = {
  build: ['POST', '/planets/{planetId}/builds'],
  cancel: ['DELETE', '/planets/{planetId}/builds/{buildId}'],
  demolish: ['POST', '/planets/{planetId}/demolish'],
  aid: ['PUT', '/planets/{planetId}/aid'],
  dispatch: ['POST', '/fleets/{fleetId}/dispatch'],
  conquer: ['POST', '/fleets/{fleetId}/conquer'],
  transfer: ['POST', '/fleets/{fleetId}/transfer'],
  scrap: ['POST', '/fleets/{fleetId}/scrap'],
};

export function byOwnRoute(seat, { type, ...fields }) {
  const [method, template] = ROUTES[type];
  const path = template.replace(/{(\w+)}/g, (_, name) => fields[name]);
  const body = Object.entries(fields).filter(([name]) => !template.includes(`{${name}}`));
  return seat.request(method, path, body.length > 0 ? Object.fromEntries(body) : undefined);
}

export const inList = (seat, order) => seat.request('POST', '/orders', { orders: [order] });
