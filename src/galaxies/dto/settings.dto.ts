import { LEVELS, type Level } from '../../engine/galaxy/computer/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { choice, flag, number, openChoice } from '../../http/schema/shapes.js';
import { variants } from '../../http/schema/variants.js';

export const LEVEL = openChoice(LEVELS, 'normal');
export const SECONDS_PER_CYCLE = number(1, { min: 0.05, max: 86_400 });

class ComputerOpponent {
  @Field('The computer plays the other faction.', choice(['computer'])) kind!: 'computer';
  @Optional('Default: `normal`.', LEVEL) level?: Level;
}

class PlayerOpponent {
  @Field('The galaxy waits for a person with its invite code.', choice(['player'])) kind!: 'player';
}

class RealtimeSetting {
  @Field('Cycles pass by themselves.', choice(['realtime'])) mode!: 'realtime';
  @Optional('Default: 1.', SECONDS_PER_CYCLE) secondsPerCycle?: number;
  @Optional('Whether it starts paused.', flag(false)) paused?: boolean;
}

class LockstepSetting {
  @Field('Cycles pass when every person is ready.', choice(['lockstep'])) mode!: 'lockstep';

  @Optional(
    'Whoever keeps the other person waiting this long forfeits. Default: no limit.',
    number(60, { min: 0.05, max: 30 * 86_400 }),
  )
  turnTimeoutSeconds?: number;
}

export type Opponent = ComputerOpponent | PlayerOpponent;
export type ClockSetting = RealtimeSetting | LockstepSetting;
export type FilledClock = Required<RealtimeSetting> | LockstepSetting;

export const OPPONENT = variants('kind', { computer: ComputerOpponent, player: PlayerOpponent });
export const CLOCK_SETTING = variants('mode', {
  realtime: RealtimeSetting,
  lockstep: LockstepSetting,
});
