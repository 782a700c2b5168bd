import { setImmediate } from 'node:timers/promises';
import { contestOf } from '../contest/tournament.js';
import { commandOf } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import { matchFromView } from '../engine/new-match.js';
import { seedOf } from '../engine/seed.js';
import { runToEnd } from '../engine/steps.js';
import type { BotCommand } from './process-group.js';

/** A built-in opponent that is entered as a bot. */
export interface BuiltIn {
  game: string;
  /** With null, it gives no commands. */
  level: string | null;
}

export const namesBuiltIn = (command: BotCommand | BuiltIn): command is BuiltIn =>
  typeof command === 'object' && 'level' in command;

/** It stands in for a `BotProcess`, and knows only what a bot's lines tell it. */
export class BuiltInBot {
  readonly printed = '';
  answers = 0;

  constructor(private readonly builtIn: BuiltIn) {}

  async ask(line: string): Promise<{ answer: object; ms: number }> {
    // This lets a Ctrl-C through, which a game that never waits for a process would hold up.
    await setImmediate();
    const startedAt = performance.now();
    const { game, level } = this.builtIn;
    const view = (JSON.parse(line) as { game: { you?: string } }).game;
    const match = matchFromView(gameNamed(game), view, {});
    const side = view.you ?? match.side;
    const seed = seedOf(match.start.setup);
    const turn = level && match.game.playBuiltIn?.(match, { side, level, seed });
    if (turn) runToEnd(turn);
    const commands = match.entries.filter((entry) => entry.side === side).map(commandOf);
    const answer = contestOf({ game, seat: side }).turns.actionOf(commands);
    this.answers++;
    return { answer, ms: performance.now() - startedAt };
  }

  stop(): Promise<void> {
    return Promise.resolve();
  }
}
