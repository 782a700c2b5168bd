import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { type NamedBot, LocalGame } from '../bots/local-game.js';
import { planFixture, resultFor } from '../contest/games.js';
import { mostMsLeft } from '../contest/line.js';
import { type Fixture, sidesOf } from '../contest/schedule.js';
import { seedsOf } from '../contest/seeds.js';
import { saveMatch } from '../engine/save/save-writer.js';
import { runToEnd } from '../engine/steps.js';
import type { ArenaField, GameRecord, RunSettings } from './run-folder.js';

/** One game to play. It is plain data, so that it can be sent to another thread. */
export interface Task {
  fixture: Fixture;
  /** The game's name within the run. */
  label: string;
  /** The bot of the fixture's entry, and then that of the opponent, unless that is built in. */
  bots: (NamedBot & { entryId: string })[];
  isVerbose: boolean;
}

/** Something to tell the user about a bot while its game is played. */
export interface Notice {
  name: string;
  /** A warning, or else a line of its debug output. */
  text: string;
  /** Where that line was written. A warning has none. */
  place?: string;
}

export interface PlayedFixture {
  record: GameRecord;
  /** Its save file, gzipped. */
  file: Uint8Array;
}

/** Plays one game of a run to its end. */
export async function playFixture(
  settings: RunSettings,
  { fixture, label, bots, isVerbose }: Task,
  tell: (notice: Notice) => void,
  stop?: AbortSignal,
): Promise<PlayedFixture> {
  const { setup, screens } = settings;
  const opponent = bots.length === 1 ? fixture.opponent : undefined;
  const pairing = { ...seedsOf(settings, fixture), opponent, screens };
  const plan = runToEnd(planFixture(settings, fixture.round, pairing));
  const [side, otherSide] = sidesOf(setup, fixture.round);
  const seated = bots.map((bot, index) => {
    const say = (text: string, place?: string) => tell({ name: bot.name, text, place });
    const onOutput = isVerbose ? say : undefined;
    return { ...bot, side: index === 0 ? side : otherSide, onOutput, onWarning: say };
  });

  const ids = { id: randomUUID(), tournamentId: settings.id, label };
  const game = new LocalGame(ids, setup, plan, seated);
  await game.play(stop);

  const result = resultFor(game.match, side);
  const record = {
    gameId: ids.id,
    ...fixture,
    ...result,
    bots: game.seats.map(({ entrant, side, note, bot }) => {
      const { entryId, name, isGivenUp = false } = entrant;
      const turns = bot.tally.summarise(result.endReason);
      return { entryId, name, side, note, wasSilent: bot.wasSilent, isGivenUp, turns };
    }),
  };
  const arena: ArenaField = {
    ...record,
    runId: settings.id,
    msLeft: mostMsLeft(setup),
    debug: game.seats.flatMap(({ side, record }) =>
      record.parts.map((part) => ({ side, ...part })),
    ),
  };
  return { record, file: gzipSync(saveMatch(game.match, arena)) };
}
