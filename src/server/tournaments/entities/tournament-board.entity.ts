import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A tournament's own copy of the board that it names, since the organiser may delete theirs. */
@Entity('tournament_boards')
export class TournamentBoardRow {
  /** The tournament's id. */
  @PrimaryColumn('text') id!: string;
  @Column('simple-json') screens!: (readonly string[])[];
}
