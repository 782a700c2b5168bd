import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('reports')
export class ReportRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('text') side!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') type!: string;
  @Column('integer') at!: number;
  @Column('bigint') time!: number;
  @Column('text') text!: string;
  @Column('simple-json') data!: object;
}
