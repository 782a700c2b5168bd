export const corvettes = (faction, corvette) => ({ faction, ships: { corvette } });
const capital = (faction) => ({
  size: 20,
  deposits: 16,
  capitalOf: faction,
  buildings: { mine: 14, factory: 2, defence: 1 },
});

/**
 * A small map. Red has `home` with fleets f1 (ships sh1, sh2) and f2 (sh3), and two colonies with no
 * factory: `colony` has no free deposit and `rock` no free slot. Blue has `keep`, with f3 (sh4).
 * @param changes fields to lay over planets, by id
 */
export function arena(changes = {}) {
  const planet = (id, x, y, fields) => ({
    id,
    x,
    y,
    size: 3,
    deposits: 2,
    ...fields,
    ...changes[id],
  });
  const west = [
    planet('home', -100, 0, {
      ...capital('red'),
      fleets: [corvettes('red', 2), corvettes('red', 1)],
    }),
    planet('colony', -100, 30, { size: 4, redLoyalty: 100, buildings: { mine: 2 } }),
    planet('rock', -100, -30, { deposits: 3, redLoyalty: 100, buildings: { mine: 3 } }),
    planet('near', -70, 0),
  ];
  const east = [
    planet('keep', 100, 0, { ...capital('blue'), fleets: [corvettes('blue', 1)] }),
    planet('far', 100, 30),
    planet('front', 70, 0),
  ];
  return {
    systems: [
      { id: 'west', x: -110, y: 0, planets: west },
      { id: 'east', x: 110, y: 0, planets: east },
    ],
  };
}

/** Changes for `arena`: from cycle 1, red's f4 and blue's f5 fight a long battle at `front`. */
export const SKIRMISH = { front: { fleets: [corvettes('red', 1), corvettes('blue', 1)] } };
