/** A small galaxy in which fleets meet at once, so that every order has something to work on. */
export function crowdedMap() {
  const fleet = (faction) => ({ faction, ships: { dart: 2, scout: 1 } });
  const system = (side, x) => {
    const planet = (index, more) => {
      return { id: `${side}${index}`, x, y: 5 * index, size: 20, deposits: 16, ...more };
    };
    const buildings = { mine: 14, factory: 2, defence: 1 };
    const planets = [
      planet(0, { capitalOf: side, buildings, fleets: [fleet(side), fleet(side)] }),
      planet(1, { buildings: { defence: 1 }, fleets: [fleet(side)] }),
      planet(2, { redLoyalty: 70, fleets: [fleet('red'), fleet('blue')] }),
    ];
    return { id: side, x, y: 0, planets };
  };
  return { systems: [system('red', 0), system('blue', 100)] };
}
