import { Injectable } from '@nestjs/common';
import type { DebugPart } from '../../../contest/debug/debug-parts.js';
import { pastTurnSteps } from '../../../contest/debug/past-turns.js';
import { mostMsLeft } from '../../../contest/line.js';
import {
  type Entry,
  type GameDefinition,
  type GameTypes,
  seatedSides,
} from '../../../engine/definition.js';
import { Match } from '../../../engine/match.js';
import { newTimers, type TimeLimits } from '../../../engine/turn-timers.js';
import type { Caller } from '../../runtime/caller.js';
import { Scheduler } from '../../runtime/scheduler.js';
import type { HistoricalView } from '../../saves/game.js';
import { History, stepRanges } from '../../saves/history/history.js';
import { nameShown } from '../../saves/secrecy.js';
import { gameNotFound } from '../../saves/seats.js';
import { GameLoader } from '../../saves/store/game-loader.js';

interface Wanted {
  side: string;
  /** The last moment. */
  to: number;
  parts: DebugPart[];
  limits: Required<TimeLimits>;
}

/** Writes the lines that a bot was sent as fast as their reader takes them, a moment at a time. */
@Injectable()
export class PastTurnsWriter {
  constructor(
    private readonly history: History,
    private readonly loader: GameLoader,
    private readonly scheduler: Scheduler,
  ) {}

  async *write(
    kind: GameDefinition,
    game: HistoricalView<GameTypes>,
    { side, to, parts, limits }: Wanted,
    caller: Caller,
  ): AsyncGenerator<string> {
    const { record, head } = game;
    const match = openingOf(kind, game, limits);
    // The replay cannot wait for the database, so the journal is read to beyond the next moment.
    const unplayed: Entry<GameTypes>[] = [];
    const ranges = stepRanges(head.step);
    const readAhead = async () => {
      while ((unplayed.at(-1)?.at ?? 0) <= match.at) {
        const range = ranges.next();
        if (range.done) return;
        unplayed.push(...(await this.history.entries(record.id, ...range.value)).values());
      }
    };
    const steps = pastTurnSteps({
      match,
      journal: drain(unplayed),
      at: head.at,
      side,
      parts,
      ids: { id: record.id, tournamentId: head.host?.id },
      nameOf: (named) => {
        const [seat, other] = [side, named].map((one) =>
          head.seats.find((any) => any.side === one),
        );
        return (seat && other && nameShown(other, { seat, isGuest: false })) ?? undefined;
      },
      msLeft: mostMsLeft(limits),
    });

    yield '{"items":[';
    await readAhead();
    let separator = '\n';
    for (const turn of steps) {
      if (turn) {
        yield separator + JSON.stringify(turn);
        separator = ',\n';
      } else if (match.at > to) break;
      await readAhead();
      await this.scheduler.yieldToOthers(caller);
    }
    // Rows that were read during a deletion may have gaps.
    if (!(await this.loader.readHead(record.id))) throw gameNotFound();
    yield '\n]}\n';
  }
}

/** The clock keeps what the tournament set in it, such as a limit on moves, and forgets all play. */
function openingOf(
  kind: GameDefinition,
  { record, head }: HistoricalView<GameTypes>,
  limits: TimeLimits,
): Match {
  const { rulesVersion, setup, world } = record;
  const seats = head.seats.map((seat) => ({
    ...seat,
    gaveUp: undefined,
    commands: 0,
    commandBytes: 0,
  }));
  const timers = newTimers(seatedSides(kind, setup), limits);
  const clockState = { ...head.clockState, ...kind.newClock?.(setup), timers };
  const side = seats.find((seat) => seat.kind !== 'computer')?.side ?? '';
  const match = Match.begin(kind, { rulesVersion, setup, world, side, seats, clockState });
  // A second copy of a long journal would only take memory.
  match.onStep = () => (match.journal = undefined);
  return match;
}

function* drain<Item>(items: Item[]): Generator<Item> {
  for (let item = items.shift(); item; item = items.shift()) yield item;
}
