/**
 * The computer plans at each multiple of its `interval`. In a galaxy with turns it can give orders
 * only at a multiple of `cyclesPerTurn`, so each plan waits for the first such stop.
 */
interface Schedule {
  readonly interval: number;
  readonly cyclesPerTurn?: number;
}

/** The first cycle after `cycle` in which the computer plans. */
export function nextPlanAfter(cycle: number, { interval, cyclesPerTurn = 1 }: Schedule): number {
  const lastStop = Math.floor(cycle / cyclesPerTurn) * cyclesPerTurn;
  const due = (Math.floor(lastStop / interval) + 1) * interval;
  return Math.ceil(due / cyclesPerTurn) * cyclesPerTurn;
}

export function plansAt(cycle: number, schedule: Schedule): boolean {
  return cycle === 0 || nextPlanAfter(cycle - 1, schedule) === cycle;
}
