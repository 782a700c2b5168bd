import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { register } from 'prom-client';
import { Database } from '../database/database.js';
import { Problem } from '../errors/problem.js';
import { Route } from '../http/route.js';
import { ApiEnum, ApiString } from '../../engine/input/fields.js';
import { VERSION } from '../runtime/package.js';

class Health {
  @ApiEnum('Always `ok`. An unhealthy server returns 503 instead.', { values: ['ok'] })
  status!: 'ok';
  @ApiString("The server's version.", { example: '1.0.0' }) version!: string;
}

const METRICS_EXAMPLE = '# TYPE starmaze_open_streams gauge\nstarmaze_open_streams 2\n';

@ApiTags('Server')
@Controller()
export class MonitoringController {
  constructor(private readonly database: Database) {}

  @Get('health')
  @Route({
    id: 'getHealth',
    summary: 'Check the server and its database',
    description: 'When the database cannot be read or written, the 503 says why.',
    access: 'public',
    returns: Health,
  })
  async health(): Promise<Health> {
    const problem = await this.database.findProblem();
    if (problem === undefined) return { status: 'ok', version: VERSION };
    throw new Problem('storage-unavailable', `the database fails: ${problem}`, {
      retryAfterSeconds: 1,
    });
  }

  @Get('metrics')
  @Header('Content-Type', register.contentType)
  @Route({
    id: 'getMetrics',
    summary: 'Read metrics, for Prometheus',
    access: 'public',
    alsoReturns: { 'text/plain': { schema: { type: 'string' }, example: METRICS_EXAMPLE } },
  })
  metrics(): Promise<string> {
    return register.metrics();
  }
}
