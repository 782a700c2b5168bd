import { Inject, Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Limits } from '../config/limits.js';
import { SETTINGS_TOKEN, type Settings } from '../config/settings.js';
import { Problem } from '../errors/problem.js';

/** The rate limits, counted in this server's memory. A `RATE_LIMIT` of 0 turns all of them off. */
@Injectable()
export class RateLimits {
  private readonly requests?: RateLimiterMemory;
  private readonly registrations?: RateLimiterMemory;
  private readonly failures?: RateLimiterMemory;

  constructor(@Inject(SETTINGS_TOKEN) { rateLimit }: Settings, { perAddressPerMinute }: Limits) {
    if (rateLimit === 0) return;
    this.requests = new RateLimiterMemory({ points: rateLimit, duration: 1 });
    this.registrations = new RateLimiterMemory({ points: perAddressPerMinute, duration: 60 });
    this.failures = new RateLimiterMemory({ points: perAddressPerMinute, duration: 60 });
  }

  /** @param caller a player's id, a watch key, or else an address */
  async countRequest(caller: string): Promise<void> {
    const problem = await count(this.requests, caller, 'requests a second');
    if (problem) throw problem;
  }

  async countRegistration(address = ''): Promise<void> {
    const problem = await count(this.registrations, address, 'registrations a minute per address');
    if (problem) throw problem;
  }

  /** Only failed authentications are limited, so that a guesser cannot lock out a shared address. */
  countFailure(address = ''): Promise<Problem | undefined> {
    return count(this.failures, address, 'failures to authenticate a minute per address');
  }
}

async function count(
  limiter: RateLimiterMemory | undefined,
  key: string,
  unit: string,
): Promise<Problem | undefined> {
  if (!limiter) return undefined;
  try {
    await limiter.consume(key);
    return undefined;
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    const detail = `the limit is ${limiter.points} ${unit}; retry in ${retryAfterSeconds} s`;
    return new Problem('rate-limited', detail, { retryAfterSeconds });
  }
}
