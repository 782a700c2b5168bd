import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { BoardWarning } from '../../engine/maze/board/index.js';

@Entity('boards')
export class BoardRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') playerId!: string;
  @Column('text') name!: string;
  @Column('bigint') createdAt!: number;
  /** Of all screens together. A list reads it to bound a page before it reads any screen. */
  @Column('integer') cells!: number;
  @Column('simple-json') warnings!: BoardWarning[];
  @Column('simple-json') screens!: string[][];
}
