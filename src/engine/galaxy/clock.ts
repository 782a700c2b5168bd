import type { Faction, PerFaction } from './index.js';
import type { TimeLimits, TimersState } from '../turn-timers.js';

// What each kind of clock stores in a galaxy's head.

export interface RealtimeState {
  mode: 'realtime';
  secondsPerCycle: number;
  paused: boolean;
  pauseRequestedBy?: Faction;
  speedRequest?: { faction: Faction; secondsPerCycle: number };
}

export interface Readiness {
  untilCycle: number;
  /** A report of one of these types ends the readiness early. */
  stopOnReport: string[];
}

/** How much of the timeout each person has left in one cycle. */
interface Timeouts {
  cycle: number;
  /** Who keeps the other waiting, and forfeits when the galaxy falls due. */
  late?: Faction;
  /** What each person had left when their time last stopped running. */
  msLeft: PerFaction<number>;
}

export interface LockstepState {
  mode: 'lockstep';
  turnTimeoutSeconds?: number;
  ready: PerFaction<Readiness>;
  turn?: Timeouts;
}

export interface TurnsState extends TimeLimits {
  mode: 'lockstep';
  cyclesPerTurn: number;
  /** A seat has ended its turn if this cycle is still to come. */
  ready: PerFaction<{ untilCycle: number }>;
  /** It is missing if time is not limited. */
  timers?: TimersState<Faction>;
}

export type ClockState = RealtimeState | LockstepState | TurnsState;
