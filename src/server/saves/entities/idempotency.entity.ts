import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The outcome of a request that had an `Idempotency-Key`. It is committed with the effect. */
@Entity('receipts')
export class IdempotencyRow {
  @PrimaryColumn('text') playerId!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') fingerprint!: string;
  @Column('bigint') createdAt!: number;
  @Column('simple-json') outcome!: unknown;
}
