import { Injectable } from '@nestjs/common';
import { isObject, isString } from 'class-validator';
import { cutLog, type DebugPart, mustKeep } from '../../../contest/debug/debug-parts.js';
import { readDrawing } from '../../../contest/debug/read-drawing.js';
import type { ActionRefusal, GameDefinition, GameTypes } from '../../../engine/definition.js';
import { Problem } from '../../errors/problem.js';
import { log as serverLog } from '../../runtime/log.js';
import { DebugStore } from '../../saves/debug/debug-store.js';
import { type Game, positionOf, type Seat } from '../../saves/game.js';

type Fields = Record<string, unknown>;

/** What came of an answer. */
export interface Outcome {
  /** As it was sent, after `packDrawings`. */
  sent: object;
  at: number;
  refusals: ActionRefusal[];
  /** The turn that it answered. There is none if it came too late, or had only a log. */
  turn?: number;
}

/**
 * Replaces the `debug` of each answer in a request with what `readDrawing` makes of it, as text. A
 * drawing that passed the limits on the shape of a body would otherwise have all answers refused.
 */
export function packDrawings(body: unknown): void {
  const answers = isObject<Fields>(body) && Array.isArray(body.answers) ? body.answers : [];
  for (const answer of answers.filter(isObject<Fields>)) {
    if (answer.debug === undefined || answer.debug === null) continue;
    answer.debug = JSON.stringify(readDrawing(answer.debug));
  }
}

const unpackDrawing = (packed: unknown) =>
  (isString(packed) ? JSON.parse(packed) : {}) as ReturnType<typeof readDrawing>;

/** Stores an answer's log and drawing, and the answer itself if the journal cannot tell it. */
@Injectable()
export class DebugKeeper {
  constructor(private readonly debug: DebugStore) {}

  /**
   * Call it in the game's queue, once the answer is saved or refused. It never fails.
   * @returns why anything was dropped
   */
  async keep(
    kind: GameDefinition,
    game: Game<GameTypes>,
    seat: Seat,
    { sent, at, refusals, turn }: Outcome,
  ): Promise<string[]> {
    const { gameId: _gameId, at: _at, turn: _turn, log, debug, ...answer } = sent as Fields;
    const { drawing, fault } = unpackDrawing(debug);
    const parts: DebugPart[] = [];
    if (isString(log) && log !== '') parts.push({ at, log: cutLog(log) });
    if (drawing) parts.push({ at, debug: drawing });
    if (
      turn !== undefined &&
      mustKeep({ game: kind.name, seat: seat.side }, { answer, refusals })
    ) {
      const nextAt = waitsFor(kind, game, seat, at) ? at : Math.max(game.head.at, at + 1);
      parts.push({ at, kept: { answer, refusals, turn, nextAt } });
    }

    const warnings = fault === undefined ? [] : [fault];
    const { playerId, side } = seat;
    if (parts.length === 0 || playerId === null) return warnings;
    const gameId = game.record.id;
    try {
      await this.debug.add({ gameId, playerId, side }, parts, turn === undefined);
    } catch (err) {
      const isFull = err instanceof Problem && err.code === 'limit-reached';
      if (!isFull) serverLog.warn({ err, gameId }, "a bot's log was not stored");
      const reason = isFull ? 'your storage is full' : 'the server could not store them';
      warnings.push(`logs, drawings and refused answers are dropped, since ${reason}`);
    }
    return warnings;
  }
}

/** Whether the seat has a turn to play at this moment. */
export function waitsFor(
  kind: GameDefinition,
  game: Game<GameTypes>,
  seat: Seat,
  at: number,
): boolean {
  const isOn = game.head.at === at && !hasEndedForSeat(kind, game, seat);
  return isOn && kind.onTurn(positionOf(game)).includes(seat.side);
}

export const hasEndedForSeat = (kind: GameDefinition, game: Game<GameTypes>, seat: Seat): boolean =>
  (seat.forfeit ?? seat.gaveUp) !== undefined || kind.resultOf(game.state) !== undefined;
