import { Column, Entity, PrimaryColumn } from 'typeorm';

/** It is committed with the cycle that wins the stage, and outlives the galaxy. */
@Entity('stage_wins')
export class StageWinRow {
  @PrimaryColumn('text') playerId!: string;
  @PrimaryColumn('text') stage!: string;
  @Column('bigint') wonAt!: number;
}
