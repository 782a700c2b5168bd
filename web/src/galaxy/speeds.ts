/** The speeds on offer, in seconds per cycle, slowest first. */
export const SPEEDS = [5, 2, 1, 0.5, 0.2, 0.1, 0.05];

export const speedName = (secondsPerCycle: number): string =>
  `${Number((1 / secondsPerCycle).toPrecision(2))}×`;
