import { LURKER_SCRIPTS } from './lurker.js';
import { PLANNER_SCRIPTS } from './planner/planner.js';
import { REACTIVE_SCRIPTS } from './reactive.js';
import { SCORING_SCRIPTS } from './scoring.js';
import { SIEGE_SCRIPTS } from './siege.js';
import { TIMING_SCRIPTS } from './timing.js';

/** The scripts as they are written, by family. A search starts from these. */
export const FAMILIES = {
  planner: PLANNER_SCRIPTS,
  reactive: REACTIVE_SCRIPTS,
  scoring: SCORING_SCRIPTS,
  siege: SIEGE_SCRIPTS,
  timing: TIMING_SCRIPTS,
  lurking: LURKER_SCRIPTS,
};

export const SCRIPTS = {
  ...PLANNER_SCRIPTS,
  ...REACTIVE_SCRIPTS,
  ...SCORING_SCRIPTS,
  ...SIEGE_SCRIPTS,
  ...TIMING_SCRIPTS,
  ...LURKER_SCRIPTS,
};
