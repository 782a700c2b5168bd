import type { RunSettings } from '../../arena/run-folder.js';
import { reservedNames, resolveSetup } from '../../contest/resolve-setup.js';
import { countGames } from '../../contest/schedule.js';
import {
  MAX_ENTRANTS,
  MAX_SEEDS,
  SetupRequest,
  type TournamentSetup,
} from '../../contest/setup.dto.js';
import { defaultMargin } from '../../contest/standings/verdict.js';
import { nameKey, otherSeatOf } from '../../contest/tournament.js';
import { gameNamed } from '../../engine/games.js';
import { readBoard } from '../../engine/index.js';
import { validate } from '../../engine/input/validate.js';
import { InvalidInput, Refusal } from '../../engine/refusal.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { newId, newSecret } from '../../server/runtime/ids.js';
import { printWarnings, readBoardFile, refuseBoard } from '../connect/board-file.js';
import type { Planned } from './arena-options.js';
import { requestOf, withFlag } from './request.js';

const MAX_GAMES = 100_000;

/** Checks the flags as a server checks a request, and makes the settings of a new run. */
export async function newSettings(arena: Planned): Promise<RunSettings> {
  const { game, bots, options } = arena;
  const { board, legend, boardId } = options;
  const isAuto = options.seeds === 'auto';
  const opponents = bots.filter(({ isOpponent }) => isOpponent).map(({ name }) => name);
  if (isAuto && bots.length - opponents.length !== 2)
    throw new OperatorError('--seeds auto compares two bots, so give two');
  if (boardId !== undefined && boardId !== 'classic') {
    throw new OperatorError(
      'without --server, --board-id must be classic. Give any other board as --board FILE',
    );
  }
  try {
    const screens = board === undefined ? undefined : await readScreens(board, legend);
    const changes = { boardId: screens ? 'custom' : boardId, ...(isAuto && { seeds: MAX_SEEDS }) };
    const request = validate(SetupRequest, requestOf(arena, changes));
    const setup = resolveSetup(request, Date.now(), screens?.length);
    if (opponents.length > 0) {
      // The settings must suit the other seat too.
      resolveSetup(
        { ...request, ...otherSeatOf(setup), opponents: undefined },
        Date.now(),
        screens?.length,
      );
      setup.opponents = [];
    }
    checkBots(setup, bots);
    return {
      id: newId(),
      secret: request.secret ?? newSecret('sms'),
      rulesVersion: gameNamed(game).rulesVersion,
      setup,
      entries: bots.map(({ name, isOpponent }) => ({ id: newId(), name, isOpponent })),
      margin: isAuto ? (options.margin ?? defaultMargin(setup)) : undefined,
      screens,
    };
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    throw new OperatorError(error.errors.map(({ detail }) => withFlag(detail)).join('; '));
  }
}

async function readScreens(file: string, legend?: string): Promise<string[][]> {
  const bytes = await readBoardFile(file);
  try {
    const { screens, warnings } = readBoard(bytes, { legend });
    printWarnings(file, warnings);
    return screens.map(({ rows }) => rows);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'invalid-board') refuseBoard(file, error.errors);
    throw error;
  }
}

/** Refuses a run that is too large, or in which a bot has a name that is taken. */
export function checkBots(setup: TournamentSetup, bots: Planned['bots']): void {
  const opposing = bots.filter(({ isOpponent }) => isOpponent).map(({ name }) => name);
  const opponents = [...setup.opponents, ...opposing];
  const games = countGames({ ...setup, opponents }, bots.length - opposing.length);
  if (bots.length > MAX_ENTRANTS || games > MAX_GAMES) {
    const limits = `${MAX_ENTRANTS} bots and ${MAX_GAMES} games`;
    throw new OperatorError(
      `a run may have ${limits} at most, and this one has ${bots.length} and ${games}`,
    );
  }
  const clash = bots.find(({ name }) => reservedNames(setup).includes(nameKey(name)));
  if (clash)
    throw new OperatorError(`${clash.name} is the name of a built-in opponent. Choose another`);
}
