import { Global, Module } from '@nestjs/common';
import { Admission } from './admission.js';
import { RateLimits } from './rate-limits.js';

@Global()
@Module({ providers: [RateLimits, Admission], exports: [RateLimits, Admission] })
export class HttpModule {}
