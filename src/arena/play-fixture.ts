import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { type NamedBot, LocalGame } from '../bots/local-game.js';
import { planFixture, resultFor } from '../contest/games.js';
import { type Fixture, sidesOf } from '../contest/schedule.js';
import { seedsOf } from '../contest/seeds.js';
import { saveMatch } from '../engine/save/save-writer.js';
import { runToEnd } from '../engine/steps.js';
import type { GameRecord, RunSettings } from './run-folder.js';

/** One game to play. It is plain data, so that it can be sent to another thread. */
export interface Task {
  fixture: Fixture;
  /** The bot of the fixture's entry, and then that of the opponent, unless that is built in. */
  bots: (NamedBot & { entryId: string })[];
  isVerbose: boolean;
}

/** Something to tell the user about a bot while its game is played. */
export interface Notice {
  name: string;
  kind: 'output' | 'warning';
  text: string;
}

export interface PlayedGame {
  record: GameRecord;
  /** Its save file, gzipped. */
  file: Uint8Array;
}

/** Plays one game of a run to its end. */
export async function playFixture(
  settings: RunSettings,
  { fixture, bots, isVerbose }: Task,
  tell: (notice: Notice) => void,
  stop?: AbortSignal,
): Promise<PlayedGame> {
  const { setup, screens } = settings;
  const opponent = bots.length === 1 ? fixture.opponent : undefined;
  const pairing = { ...seedsOf(settings, fixture), opponent, screens };
  const plan = runToEnd(planFixture(settings, fixture.round, pairing));
  const [side, otherSide] = sidesOf(setup, fixture.round);
  const seated = bots.map((bot, index) => {
    const teller = (kind: Notice['kind']) => (text: string) => tell({ name: bot.name, kind, text });
    const onOutput = isVerbose ? teller('output') : undefined;
    return { ...bot, side: index === 0 ? side : otherSide, onOutput, onWarning: teller('warning') };
  });

  const ids = { id: randomUUID(), tournamentId: settings.id };
  const game = new LocalGame(ids, setup, plan, seated);
  await game.play(stop);

  const record = {
    gameId: ids.id,
    ...fixture,
    ...resultFor(game.match, side),
    bots: seated.map(({ entryId, side, isGivenUp = false }) => {
      const { note, bot } = game.seat(side) ?? {};
      return { entryId, side, note, wasSilent: bot?.wasSilent ?? false, isGivenUp };
    }),
  };
  const logs = game.seats.flatMap(({ side, bot }) =>
    bot.log.lines.map(({ at, log }) => ({ at, side, log })),
  );
  return { record, file: gzipSync(saveMatch(game.match, { ...record, logs })) };
}
