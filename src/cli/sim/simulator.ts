import { Allow } from 'class-validator';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import { gameNamed, GAMES } from '../../engine/games.js';
import { validate } from '../../engine/input/validate.js';
import { unionOf, ValidateEnum } from '../../engine/input/validators.js';
import type { Match } from '../../engine/match.js';
import { createMatch, matchFromView } from '../../engine/new-match.js';
import { faultAt, InvalidInput, Refusal } from '../../engine/refusal.js';
import { loadMatch } from '../../engine/save/replay-save.js';
import { saveMatch } from '../../engine/save/save-writer.js';
import { runToEnd } from '../../engine/steps.js';
import { messageOf } from '../../server/config/operator-error.js';
import { GAME_OPERATIONS } from './game-operations.js';
import { fileOf, GameRequest, type Operation, operation, type SimRequest } from './operation.js';

const MAX_GAMES = 100_000;

class NewGame extends GameRequest {
  @ValidateEnum('The kind of game.', { values: GAMES.map(({ name }) => name) }) kind!: string;
}

class Create extends NewGame {
  @Allow() settings: unknown = {};
  @Allow() view: unknown;
}

class Load extends NewGame {
  @Allow() file: unknown;
  @Allow() base64: unknown;
  @Allow() at: unknown;
}

class Clone extends GameRequest {
  @Allow() as: unknown;
}

class View extends GameRequest {
  @Allow() faction?: string;
}

class TakeTurn extends View {
  @Allow() action: unknown;
}

/** The games of one `starmaze sim`, by the ids that its client gave them. */
export class Simulator {
  private readonly matches = new Map<unknown, Match>();

  private readonly operations: Record<string, Operation> = {
    create: operation(Create, ({ game, kind, settings, view }) => {
      const rules = gameNamed(kind);
      const isNew = view === undefined;
      this.keep(game, isNew ? createMatch(rules, settings) : matchFromView(rules, view, settings));
    }),
    load: operation(Load, (request) =>
      this.keep(
        request.game,
        loadMatch(gameNamed(request.kind), fileOf(request), { at: request.at }),
      ),
    ),
    clone: operation(Clone, ({ game, as }) => this.keep(as, this.find(game).clone())),
    drop: operation(GameRequest, ({ game }) => void this.matches.delete(game)),
    view: operation(View, ({ game, faction }) => {
      const match = this.find(game);
      return match.view(sideOf(match, faction));
    }),
    save: operation(GameRequest, ({ game }) => saveMatch(this.find(game))),
    turn: operation(TakeTurn, ({ game, faction, action }) => {
      const match = this.find(game);
      const checked = validate(match.game.inputs.action, action);
      const refusals = runToEnd(match.play(sideOf(match, faction), checked));
      match.dropReports();
      return { refusals, waitingFor: match.waitingFor, result: match.result ?? null };
    }),
    ...GAME_OPERATIONS,
  };

  private readonly requests = unionOf(
    'op',
    Object.fromEntries(Object.entries(this.operations).map(([op, { request }]) => [op, request])),
  );

  /** A list of requests gets a list of responses. One that is refused does not stop the others. */
  respondToLine(line: string): object {
    let requests: unknown;
    try {
      requests = JSON.parse(line);
    } catch (error) {
      const detail = `the line is not JSON: ${messageOf(error)}`;
      return failure(new InvalidInput({ pointer: '', detail }));
    }
    return Array.isArray(requests)
      ? requests.map((one) => this.respond(one))
      : this.respond(requests);
  }

  private respond(given: unknown): object {
    try {
      const request = validate<SimRequest>(this.requests, given);
      return { result: this.operations[request.op]?.run(request as never, this.find) ?? null };
    } catch (error) {
      return failure(error);
    }
  }

  private keep(id: unknown, match: Match): void {
    if (typeof id !== 'string' && typeof id !== 'number') {
      throw new InvalidInput({ pointer: '', detail: "a new game's id must be text or a number" });
    }
    if (this.matches.size >= MAX_GAMES && !this.matches.has(id)) {
      throw new Refusal('limit-reached', `there are ${MAX_GAMES} games already; drop some`);
    }
    this.matches.set(id, match);
  }

  private readonly find = <T extends GameTypes>(id: unknown, game?: GameDefinition<T>) => {
    const match = this.matches.get(id);
    if (!match) throw new Refusal('game-not-found', 'no game has this id');
    if (!game || match.game === game) return match as Match<T>;
    throw new Refusal('game-not-found', `no ${game.name} has this id; it is a ${match.game.name}`);
  };
}

function sideOf({ seats, side: own }: Match, side = own): string {
  const sides = seats.map((seat) => seat.side);
  if (sides.length === 1) return own;
  if (sides.includes(side)) return side;
  throw new InvalidInput(faultAt('/faction', `must be one of ${sides.join(', ')}`));
}

function failure(error: unknown): object {
  if (error instanceof Refusal) {
    return { error: { code: error.code, detail: error.message, errors: error.errors } };
  }
  console.error(error);
  return { error: { code: 'internal-error', detail: messageOf(error), errors: [] } };
}
