import { useGalaxy } from '../GalaxyContext.js';
import { type Prediction, whenText } from './wording.js';

export function Predictions({ items }: { items: Prediction[] }) {
  const now = useGalaxy().galaxy.cycle;
  return items
    .filter(({ cycle }) => cycle > now)
    .map(({ cycle, text }) => (
      <span key={`${cycle} ${text}`}>
        {text} {whenText(cycle, now)}.
      </span>
    ));
}
