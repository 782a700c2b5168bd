import { useGalaxy } from '../GalaxyContext.js';
import { type Prediction, whenText } from './wording.js';

interface Props {
  items: Prediction[];
  /** The cycle at which their dry run began, if they come from one. */
  startCycle?: number;
}

export function Predictions({ items, startCycle }: Props) {
  const { cycle: now, clock } = useGalaxy().galaxy;
  // While the clock runs, the order will be given later than its dry run, so only durations hold.
  const namesCycle = startCycle === undefined || clock.mode === 'lockstep' || clock.paused === true;
  return items.map(({ cycle, text }) => (
    <span key={`${cycle} ${text}`}>
      {text} {whenText(cycle, startCycle ?? now, namesCycle)}.
    </span>
  ));
}
