import type { GameTypes } from '../../saves/game.js';
import type { TournamentSetup } from '../../../contest/setup.dto.js';
import type { Fixture } from '../../../contest/schedule.js';
import type { Tournament } from '../tournament.js';
import { GALAXY_DRIVER } from '../../../engine/galaxy/contest.js';
import type { GameDriver } from './game-driver.js';
import { MAZE_DRIVER } from '../../../engine/maze/contest.js';

export const DRIVERS = { maze: MAZE_DRIVER, galaxy: GALAXY_DRIVER } as unknown as Record<
  TournamentSetup['game'],
  GameDriver<GameTypes>
>;

export const driverOf = ({ setup }: Tournament): GameDriver<GameTypes> => DRIVERS[setup.game];

/** The side that an entry plays in one of its games. */
export function sideOf(tournament: Tournament, fixture: Fixture, entryId: string): string {
  const [side, otherSide] = driverOf(tournament).sidesOf(fixture.round);
  return fixture.entryId === entryId ? side : otherSide;
}
