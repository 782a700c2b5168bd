import type { Council } from '../council.js';
import { liquidate } from '../liquidate.js';

/** Gets out of a shortage (G11), and drops queues left by a person whose seat the computer took over. */
export function treasurer(council: Council): void {
  for (const { id: planetId, yard } of council.owned) {
    for (const { id } of [...yard.queue])
      council.command.give({ type: 'cancel', planetId, buildId: id });
  }
  liquidate(council, 0);
}
