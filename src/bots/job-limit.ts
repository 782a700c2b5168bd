/** The server's limit on the games of one entrant. */
export const MAX_JOBS = 64;
const MAX_ADAPTIVE_JOBS = 16;
const QUICK_TURNS_PER_STEP = 10;
/** A turn is quick if it takes less than this share of the time for a turn. */
const QUICK_SHARE = 0.02;

/**
 * How many games a bot plays at once. Games share requests and commits, so a quick bot finishes
 * far sooner with many. A slow bot needs the processor, and would lose on time with many.
 */
export class JobLimit {
  value: number;
  private quickTurns = 0;

  private constructor(
    private readonly min: number,
    private readonly max: number,
    private readonly quickMs: number,
  ) {
    this.value = min;
  }

  static fixed(jobs: number): JobLimit {
    return new JobLimit(jobs, jobs, 0);
  }

  /** Starts at `min`, rises while the bot's turns are quick, and falls back when they are not. */
  static adaptive(min: number, turnTimeoutSeconds: number): JobLimit {
    const max = Math.max(min, MAX_ADAPTIVE_JOBS);
    return new JobLimit(min, max, 1000 * turnTimeoutSeconds * QUICK_SHARE);
  }

  noteTurn(ms: number): void {
    if (ms >= this.quickMs) {
      this.quickTurns = 0;
      this.value = Math.max(this.min, this.value - 1);
    } else if (++this.quickTurns % QUICK_TURNS_PER_STEP === 0) {
      this.value = Math.min(this.max, this.value + 1);
    }
  }
}
