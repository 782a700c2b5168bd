import { MAX_SEED } from '../../engine/random.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { integer, label, listOf, nullable, object, openChoice } from '../../http/schema/shapes.js';
import { text, timestamp } from '../../http/schema/shapes.js';
import type { Game, GameTypes, Head, Seat, Viewer } from '../game.js';

export const SEED = integer(7, { min: 0, max: MAX_SEED });
export const MOMENT = integer(12, { min: 0 });
export const GAME_NAME = label('My first game');

const ID = text('019b76da-a800-7000-8000-0c5f3b7d2e41');

export class MomentQuery {
  @Optional('Show the game as it was when it reached this `moveCount` or `cycle`.', MOMENT)
  at?: number;
}

export class GameChanges {
  @Optional('What my seat calls the game.', GAME_NAME)
  name?: string;
}

export class ForkRequest {
  @Optional('The `moveCount` or `cycle` to go on from. Default: now, less any resignation.', MOMENT)
  at?: number;

  @Optional("Default: the source's name.", GAME_NAME)
  name?: string;
}

class Origin {
  @Field('How the game came to be.', openChoice(['new', 'fork', 'import']))
  kind!: string;

  @Optional('The game that was forked.', ID)
  gameId?: string;

  @Optional('The moment at which it was forked or imported.', MOMENT)
  at?: number;
}

class Participant {
  @Field('`player` in a maze; `red` or `blue` in a galaxy.', text('red'))
  side!: string;

  @Field('Who has the seat. An `open` one is waiting.', openChoice(['person', 'computer', 'open']))
  kind!: string;

  @Field("A person's name.", nullable(text('Red Baron')))
  name!: string | null;
}

/** What a list shows of a game of either kind. */
export class SummaryBase {
  @Field("The game's id.", ID)
  id!: string;

  @Field('What my seat calls the game.', text('My first game'))
  name!: string;

  @Field('Rises with every change to the game.', integer(1))
  version!: number;

  @Field('When the game was created.', timestamp())
  createdAt!: string;

  @Field('When it last changed.', timestamp())
  updatedAt!: string;

  @Field('Who plays.', listOf(object(Participant)))
  players!: Participant[];
}

export class GameBase extends SummaryBase {
  @Field('As `?watchKey=`, it lets anybody read what my seat reads.', text('smw_EXAMPLE'))
  watchKey!: string;

  @Field('The version of the rules that the game keeps to.', integer(1))
  rulesVersion!: number;

  @Field('How the game came to be.', object(Origin))
  origin!: Origin;
}

export function summaryBase<T extends GameTypes>(
  { id, createdAt }: { id: string; createdAt: number },
  head: Head<T>,
  seat: Seat,
): SummaryBase {
  return {
    id,
    name: seat.title,
    version: head.version,
    createdAt: new Date(createdAt).toISOString(),
    updatedAt: new Date(head.updatedAt).toISOString(),
    players: head.seats.map(({ side, kind, playerName }) => ({ side, kind, name: playerName })),
  };
}

export function gameBase<T extends GameTypes>(
  { record, head }: Game<T>,
  { seat }: Viewer<T>,
): GameBase {
  const { rulesVersion, origin } = record;
  return Object.assign(summaryBase(record, head, seat), {
    watchKey: seat.watchKey,
    rulesVersion,
    origin,
  });
}
