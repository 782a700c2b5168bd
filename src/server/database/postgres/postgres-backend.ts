import type { DataSource, QueryRunner } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import { newId } from '../../runtime/ids.js';
import type { Backend, Claim, Peers, Role, Schema, Work } from '../backend.js';
import { DatabaseUnavailable, unavailable } from '../errors.js';
import { checkOrigin, migrate } from '../migrate.js';
import { Breaker } from './breaker.js';
import { claimDue } from './claim.js';
import { connectServer, connectTool, withRunner } from './connect.js';
import { withAdvice, isConflict, isLockTimeout, isOutage } from './errors.js';
import { CHANNEL, Listener } from './listener.js';
import { Reservations } from './reservations.js';
import { ALONE } from './server-rank.js';
import { withSchemaLocked } from './schema-change.js';

/** A notice holds 8,000 bytes. With more topics than this it names none, which wakes all waiters. */
const MAX_TOPICS = 200;

/** Several servers share the database, and it does all the coordinating. */
export class PostgresBackend implements Backend, Peers {
  readonly peers: Peers = this;
  readonly isConflict = isConflict;
  readonly isOutage = isOutage;
  private readonly serverId = newId();
  private readonly breaker = new Breaker(() => this.source.query('SELECT 1'));
  private readonly reservations: Reservations;
  private listener?: Listener;
  private hasBacklog = false;

  private constructor(
    private readonly url: string,
    private readonly source: DataSource,
  ) {
    this.reservations = new Reservations(source);
  }

  static async open(url: string, schema: Schema, role: Role): Promise<PostgresBackend> {
    await withSchemaLocked(url, schema, async (runner, tables) => {
      await checkOrigin(runner, tables);
      if (role === 'server') await migrate(runner);
      else if (tables.length === 0) throw new OperatorError('no server has used it yet');
    }).catch((error: unknown) => {
      throw withAdvice(error);
    });
    if (role === 'tool') return new PostgresBackend(url, await connectTool(url, schema));

    let backend: PostgresBackend | undefined = undefined;
    const source = await connectServer(url, schema, (error) => backend?.breaker.trip(error));
    return (backend = new PostgresBackend(url, source));
  }

  get areUp(): boolean {
    return (this.listener?.rank.servers ?? 1) > 1;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.breaker.run(() => work(this.source.manager));
  }

  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.read(work);
  }

  transact(work: Work<void>, topics: string[]): Promise<void> {
    const use = async (runner: QueryRunner) => {
      await runner.query('BEGIN').catch(unavailable);
      try {
        await work(runner.manager);
        if (topics.length > 0)
          await this.reservations.checkAndNotify(runner, topics, this.notice(topics));
      } catch (error) {
        await runner.query('ROLLBACK').catch(() => unavailable(error));
        throw isLockTimeout(error) ? new DatabaseUnavailable(error) : error;
      }
      await runner.query('COMMIT').catch(unavailable);
    };
    return this.breaker.run(() => withRunner(this.source, use));
  }

  async claim(claim: Claim): Promise<string[]> {
    const rank = this.listener?.rank ?? ALONE;
    const ids = await this.breaker.run(() => claimDue(this.source, claim, rank, !this.hasBacklog));
    this.hasBacklog = ids.length === claim.limit;
    return ids;
  }

  listen(onTopics: (topics?: string[]) => void): Promise<void> {
    this.listener = new Listener(this.url, (notice = '') => {
      const [sender, ...topics] = notice.split(' ');
      if (sender !== this.serverId) onTopics(topics.length > 0 ? topics : undefined);
    });
    return this.listener.check();
  }

  reserve<T>(topic: string, work: () => Promise<T>): Promise<T> {
    return this.breaker.run(() => this.reservations.hold(topic, work));
  }

  async time(): Promise<number> {
    const [row] = await this.read((manager) =>
      manager.query<{ ms: number }[]>('SELECT (extract(epoch FROM now()) * 1000)::bigint AS ms'),
    );
    return Number(row?.ms);
  }

  async check(): Promise<void> {
    await this.read((manager) => manager.query('SELECT 1'));
  }

  backUp(): Promise<void> {
    return Promise.reject(new OperatorError('a PostgreSQL database is backed up with pg_dump'));
  }

  async close(): Promise<void> {
    await Promise.all([this.listener?.close(), this.source.destroy()]);
  }

  private notice(topics: string[]): [string, string] {
    return [CHANNEL, [this.serverId, ...(topics.length > MAX_TOPICS ? [] : topics)].join(' ')];
  }
}
