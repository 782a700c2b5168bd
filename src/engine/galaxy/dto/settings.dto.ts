import { BANK_SECONDS, TURN_SECONDS } from '../../input/common.js';
import {
  unionOf,
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateNumber,
} from '../../input/validators.js';
import { type Level, LEVELS } from '../computer/index.js';

export const LEVEL = { values: LEVELS, open: true, example: 'normal' };
export const SECONDS_PER_CYCLE = { min: 0.05, max: 86_400, example: 1 };
export const CYCLES_PER_TURN = { min: 1, max: 1000, example: 10 };

class ComputerOpponent {
  @ValidateEnum('The computer plays the other faction.', { values: ['computer'] })
  kind!: 'computer';
  @ValidateEnum('How well it plays. Default: `normal`.', { ...LEVEL, optional: true })
  level?: Level;
}

class PlayerOpponent {
  @ValidateEnum('Another person plays. The galaxy waits until they join with its invite code.', {
    values: ['player'],
  })
  kind!: 'player';
}

class RealtimeSetting {
  @ValidateEnum('Cycles pass by themselves.', { values: ['realtime'] }) mode!: 'realtime';
  @ValidateNumber('The length of a cycle, in seconds. Default: 1.', {
    ...SECONDS_PER_CYCLE,
    optional: true,
  })
  secondsPerCycle?: number;
  @ValidateBoolean('Whether it starts paused.', { optional: true }) paused?: boolean;
}

class LockstepSetting {
  @ValidateEnum('Cycles pass when every person is ready.', { values: ['lockstep'] })
  mode!: 'lockstep';

  @ValidateInteger('Play in turns: the galaxy stops at each multiple of this many cycles.', {
    ...CYCLES_PER_TURN,
    optional: true,
  })
  cyclesPerTurn?: number;

  @ValidateNumber(
    'With turns, the time that each person has for a turn. Without turns, whoever keeps the other person waiting this long forfeits. Default: no limit, unless there is a bank.',
    { ...TURN_SECONDS, example: 60, optional: true },
  )
  turnTimeoutSeconds?: number;

  @ValidateNumber(
    "With turns: each person's reserve for the whole game, which pays for any time past `turnTimeoutSeconds`. Whoever has spent both forfeits. Default: 0.",
    { ...BANK_SECONDS, example: 300, optional: true },
  )
  bankSeconds?: number;
}

export type Opponent = ComputerOpponent | PlayerOpponent;
export type ClockSetting = RealtimeSetting | LockstepSetting;
export type FilledClock = Required<RealtimeSetting> | LockstepSetting;

export const OPPONENT = unionOf('kind', { computer: ComputerOpponent, player: PlayerOpponent });
export const CLOCK_SETTING = unionOf('mode', {
  realtime: RealtimeSetting,
  lockstep: LockstepSetting,
});
