/** A legend is not a list of `symbol:meaning` entries. The message says which entry, and why. */
export class InvalidLegend extends Error {}
