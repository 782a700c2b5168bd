import type { EventOf, GalaxyEvent } from '../events.js';
import { enemyOf, type Faction } from '../faction.js';
import type { Notice } from './report.js';

/** G38: what `side` is told of an event, if anything. */
export function noticeOf(event: GalaxyEvent, side: Faction): Notice | null {
  switch (event.type) {
    case 'battle-started':
    case 'battle-ended':
      return battleNotice(event, side);
    case 'planet-passed':
      return handoverNotice(event, side);
    case 'game-ended':
      return { side, type: 'game.ended', data: { winner: event.winner, reason: event.reason } };
    case 'fleet-approaching':
      if (event.faction === side) return null;
      return { side, type: 'fleet.approaching', data: detailsOf(event) };
    case 'planet-courted':
      if (event.faction === side) return null;
      return { side, type: 'planet.courted', data: detailsOf(event) };
    case 'aid-raised':
      if (event.faction === side) return null;
      return { side, type: 'enemy-aid.raised', data: detailsOf(event) };
    default:
      return event.faction === side ? ownNotice(event, side) : null;
  }
}

type OwnEvent = Exclude<
  Extract<GalaxyEvent, { faction: Faction }>,
  EventOf<'fleet-approaching' | 'planet-courted' | 'aid-raised'>
>;

function ownNotice(event: OwnEvent, side: Faction): Notice {
  switch (event.type) {
    case 'build-started':
      return { side, type: 'build.started', data: detailsOf(event) };
    case 'build-completed':
      return { side, type: 'build.completed', data: detailsOf(event) };
    case 'queue-blocked':
      return { side, type: 'queue.blocked', data: detailsOf(event) };
    case 'capital-loyalty-fell':
      return { side, type: 'capital.loyalty-fell', data: detailsOf(event) };
    case 'fleet-arrived':
      return { side, type: 'fleet.arrived', data: detailsOf(event) };
    case 'fleet-repaired':
      return { side, type: 'fleet.repaired', data: detailsOf(event) };
    case 'fleet-destroyed':
      return { side, type: 'fleet.destroyed', data: detailsOf(event) };
    case 'shortage-began':
      return { side, type: 'shortage.began', data: detailsOf(event) };
    case 'shortage-ended':
      return { side, type: 'shortage.ended', data: {} };
    case 'aid-fulfilled': {
      const { planetId, materials: freed } = event;
      return { side, type: 'aid.ended', data: { planetId, cause: 'fulfilled', freed } };
    }
    case 'aid-cut': {
      const { planetId, materials, cut: freed } = event;
      if (materials > 0) return { side, type: 'aid.cut', data: { planetId, materials, freed } };
      return { side, type: 'aid.ended', data: { planetId, cause: 'shortage', freed } };
    }
  }
}

function detailsOf<E extends { type: string; faction: Faction }>(event: E) {
  const { type, faction, ...details } = event;
  return details;
}

function battleNotice(
  event: EventOf<'battle-started' | 'battle-ended'>,
  side: Faction,
): Notice | null {
  const enemy = enemyOf(side);
  const role = event.roles[side];
  if (!role) return null;
  const opponent = event.roles[enemy] ? enemy : 'neutral';
  const parties = { planetId: event.planetId, role, opponent } as const;
  if (event.type === 'battle-started') return { side, type: 'battle.started', data: parties };

  const { result, rounds, shipsLost, defencesLost } = event;
  const decided = result === side ? 'won' : 'lost';
  const outcome = result === 'draw' || result === 'broken-off' ? result : decided;
  const losses = { shipsLost: shipsLost[side], enemyShipsLost: shipsLost[enemy], defencesLost };
  return { side, type: 'battle.ended', data: { ...parties, outcome, rounds, ...losses } };
}

function handoverNotice(event: EventOf<'planet-passed'>, side: Faction): Notice {
  const { planetId, from, to, buildsLost } = event;
  const wasOccupied = from.status === 'rebellion';
  if (to.controller === side) {
    if (event.cause === 'conquest') {
      return { side, type: 'planet.conquered', data: { planetId, from: from.controller } };
    }
    const endOfRebellion = from.controller === side ? 'occupation' : 'liberation';
    const cause = wasOccupied ? endOfRebellion : 'loyalty';
    return { side, type: 'planet.gained', data: { planetId, cause } };
  }
  if (from.controller !== side) return { side, type: 'planet.changed', data: { planetId, ...to } };
  if (wasOccupied) {
    const cause = event.cause === 'withdrawal' ? 'withdrawal' : 'defeat';
    return { side, type: 'occupation.ended', data: { planetId, cause, to: to.controller } };
  }
  const cause = event.cause === 'conquest' ? 'conquest' : 'loyalty';
  return { side, type: 'planet.lost', data: { planetId, cause, to: to.controller, buildsLost } };
}
