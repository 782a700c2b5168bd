import type { Position } from '../../definition.js';
import { declaredFieldsOf } from '../../input/declared-fields.js';
import { checkIsObject } from '../../input/json-limits.js';
import { MAX_FAULTS, validate } from '../../input/validate.js';
import { faultAt, gameOver, InvalidInput } from '../../refusal.js';
import { Catalogue } from '../catalogue.js';
import type { GalaxyMap } from '../dto/map.dto.js';
import { Galaxy } from '../galaxy.js';
import { mapProblems } from '../map/map-problems.js';
import { rulesOf } from '../rules.js';
import { locate } from '../setup.js';
import type { GalaxyTypes } from '../types.js';
import { snapshotOfView } from './snapshot-of-view.js';
import { viewFaults } from './view-faults.js';
import { ViewedWar } from './viewed-war.dto.js';

/** Makes the war that a view shows. No computer plays in it, so both sides take orders. */
export function positionFromView(
  given: unknown,
  guesses: unknown,
): Pick<Position<GalaxyTypes>, 'start' | 'state'> {
  if (Object.keys(Object(guesses) as object).length > 0) {
    throw new InvalidInput(faultAt('/settings', "must be left out with a galaxy's view"));
  }
  const view = checkFields(given);
  const { rulesVersion, you, systems } = view;
  const rules = rulesOf(rulesVersion);
  const map = mapOf(view);
  const faults = [...viewFaults(view, rules), ...locate(mapProblems(map, rules))];
  if (faults.length > 0) throw new InvalidInput(...faults.slice(0, MAX_FAULTS));

  const planets = systems.flatMap((system) => planetsOf(system.id, view));
  const snapshot = snapshotOfView({ ...view, planets }, Catalogue.of(rules));
  const setup = { ...view.setup, opponent: { kind: 'player' as const } };
  const world = { map, maxCycles: setup.maxCycles, visibility: setup.visibility };
  const state = Galaxy.restore({ ...world, rules }, snapshot);
  return { start: { rulesVersion, setup, world, side: you }, state };
}

function checkFields(given: unknown): ViewedWar {
  checkIsObject(given);
  const { setup } = given as Partial<ViewedWar>;
  // A setup that is given as input may not say that its seed is hidden.
  const shown = { ...given, setup: setup && { ...setup, seedHidden: undefined } };
  const view = validate(ViewedWar, declaredFieldsOf(ViewedWar, shown));
  if (view.status === 'finished') throw gameOver();
  return view;
}

const planetsOf = (id: string, { planets }: ViewedWar) =>
  planets.filter(({ systemId }) => systemId === id);

function mapOf(view: ViewedWar): GalaxyMap {
  const systems = view.systems.map((system) => ({
    ...system,
    planets: planetsOf(system.id, view),
  }));
  return { systems };
}
