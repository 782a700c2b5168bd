import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Gives each result a place for the score of a game's second side, such as the ghosts. */
export class ScoreSecondSide1798848000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE tournament_matches ADD COLUMN "secondScore" double precision');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE tournament_matches DROP COLUMN "secondScore"');
  }
}
