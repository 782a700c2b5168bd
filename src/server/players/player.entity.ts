import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('players')
export class PlayerRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  /** SHA-256. A token is 192 random bits, so a slow hash would add nothing. */
  @Column('text') tokenHash!: string;
  @Column('bigint') createdAt!: number;
}
