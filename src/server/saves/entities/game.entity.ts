import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { GameTypes } from '../../../engine/definition.js';
import type { Origin } from '../game.js';

/** A `GameRecord`. It is written once. */
@Entity('games')
export class GameRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: string;
  @Column('integer') rulesVersion!: number;
  @Column('bigint') createdAt!: number;
  @Column('simple-json') origin!: Origin;
  @Column('simple-json') setup!: GameTypes['setup'];
  @Column('simple-json') world!: object;
}
