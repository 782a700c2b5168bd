import type { PlanningContext } from '../planning-context.js';
import { freeMaterials } from '../free-materials.js';

/** Gets out of a shortage (G11), and drops queues left by a person whose seat the computer took over. */
export function endShortage(context: PlanningContext): void {
  for (const { id: planetId, yard } of context.owned) {
    for (const { id } of [...yard.queue])
      context.orders.give({ type: 'cancel', planetId, buildId: id });
  }
  freeMaterials(context, 0);
}
