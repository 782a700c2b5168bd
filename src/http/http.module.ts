import { Global, Module } from '@nestjs/common';
import { InputGuard } from './input.guard.js';
import { ProblemFilter } from './problems/problem.filter.js';
import { RateLimits } from './rate-limits.js';
import { Receipts } from './retries/receipts.js';

@Global()
@Module({
  providers: [InputGuard, ProblemFilter, RateLimits, Receipts],
  exports: [RateLimits, Receipts],
})
export class HttpModule {}
