import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import { hiddenSeedOf } from '../../engine/seed.js';
import {
  type Game,
  type GameRecord,
  type Head,
  positionOf,
  updatedAtFor,
  versionFor,
  type Viewer,
} from './game.js';
import { nameShown, type Reader } from './secrecy.js';

/** The fields that the API shows of every saved game, in a list too. */
export function summaryBase<T extends GameTypes>(
  { id, createdAt, origin }: Pick<GameRecord<T>, 'id' | 'createdAt' | 'origin'>,
  head: Head<T>,
  reader: Reader,
) {
  const { seat } = reader;
  return {
    id,
    name: seat.title,
    version: versionFor(head, seat),
    createdAt: new Date(createdAt).toISOString(),
    updatedAt: new Date(updatedAtFor(head, seat)).toISOString(),
    players: head.seats.map((each) => ({
      side: each.side,
      kind: each.kind,
      name: nameShown(each, reader),
      gaveUp: each.gaveUp && true,
    })),
    origin,
    tournamentId: head.host?.id,
  };
}

export type GameView<T extends GameTypes> = ReturnType<typeof summaryBase> &
  T['view'] &
  T['clockView'] & { watchKey: string; rulesVersion: number; inviteCode?: string };

/**
 * A saved game as the API shows it.
 * @param shown by default, what the viewer's side may know
 */
export function viewGame<T extends GameTypes>(
  kind: GameDefinition<T>,
  game: Game<T>,
  viewer: Viewer<T>,
  shown = kind.view(positionOf(game), viewer.seat.side),
): GameView<T> {
  const { seat, isGuest, downtime, hidesSeed } = viewer;
  const { record, head, state } = game;
  const mayInvite = !isGuest && !kind.resultOf(state);
  const saved = {
    watchKey: seat.watchKey,
    rulesVersion: record.rulesVersion,
    inviteCode: mayInvite ? head.seats.find((any) => any.kind === 'open')?.inviteCode : undefined,
  };
  const clock = kind.viewClock?.(head, downtime) ?? {};
  const view = Object.assign(summaryBase(record, head, viewer), saved, shown, clock);
  return hidesSeed ? Object.assign(view, hiddenSeedOf(view)) : view;
}
