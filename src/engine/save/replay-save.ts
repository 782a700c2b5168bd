import { commandOf, type Entry, type GameDefinition, type GameTypes } from '../definition.js';
import { isEnding } from '../early-end.js';
import { MOMENT } from '../input/common.js';
import { checkIsFile } from '../input/json-limits.js';
import { validate } from '../input/validate.js';
import { ValidateInteger } from '../input/validators.js';
import { Match } from '../match.js';
import { planMatch } from '../new-match.js';
import { Refusal } from '../refusal.js';
import { MAX_COMMANDS } from '../seats.js';
import { runToEnd } from '../steps.js';
import { InvalidSave } from './invalid-save.js';
import { type ParsedSave, parseSave } from './parse-save.js';
import { readSaveText } from './read-save-text.js';
import { SaveHash } from './save-hash.js';
import { entryText } from './save-writer.js';

export class LoadOptions {
  /** A `moveCount` or a `cycle`. The game is as it was on reaching it. Default: the save's end. */
  @ValidateInteger('The moment to go on from.', { ...MOMENT, optional: true })
  at?: number;
}

/** Parses a save file, replays it from the start and checks its hash. It throws an `InvalidSave`. */
export const replaySave = <T extends GameTypes>(game: GameDefinition<T>, file: string): Match<T> =>
  replayParsed(game, parseSave(game, file));

/**
 * @param onStep is called after each command with its entry as JSON, and after each tick with none.
 * The reports that it does not take are dropped.
 */
export function replayParsed<T extends GameTypes>(
  game: GameDefinition<T>,
  { journal, hash: claimedHash, arena, ...header }: ParsedSave<T>,
  onStep?: (match: Match<T>, entry?: string) => void,
): Match<T> {
  const { rulesVersion, name, side, world } = header;
  const plan = planMatch(game, { rulesVersion, side, world, setup: { ...header.setup, name } });
  const match = legally('/world', () => Match.begin(game, plan));
  const hash = new SaveHash(header);
  match.onStep = (entry) => {
    const text = entry && entryText(entry);
    if (text) hash.add(text);
    onStep?.(match, text);
    match.dropReports();
  };

  for (const [index, entry] of journal) legally(`/journal/${index}`, () => replay(match, entry));
  legally('/at', () => tickUntil(match, header.at));
  if (hash.finish(game.snapshot(match.state)) !== claimedHash) {
    const detail = 'its hash does not match its contents and the state that they lead to';
    throw InvalidSave.edited({ pointer: '/hash', detail });
  }
  match.onStep = undefined;
  return match;
}

/** Reads the text or the bytes of a save file, and plays until the game waits for somebody. */
export function loadMatch<T extends GameTypes>(
  game: GameDefinition<T>,
  file: unknown,
  options: unknown = {},
): Match<T> {
  checkIsFile(file);
  const { at } = validate(LoadOptions, options);
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  const whole = readSaveText(bytes, (text) => replaySave(game, text));
  const match = at === undefined ? whole : rewind(whole, at);
  runToEnd(match.playOn());
  return match;
}

/** A new match as `played` was when it reached a moment, before any command given at that moment. */
function rewind<T extends GameTypes>(played: Match<T>, at: number): Match<T> {
  if (at > played.at) {
    throw new Refusal('moment-not-reached', `at must be from 0 to ${played.at} in this game`);
  }
  const match = Match.begin(played.game, planMatch(played.game, played.start));
  match.onStep = () => match.dropReports();
  for (const entry of played.entries) if (entry.at < at) replay(match, entry);
  tickUntil(match, at);
  match.onStep = undefined;
  return match;
}

function replay<T extends GameTypes>(match: Match<T>, entry: Entry<T>): void {
  if (!isEnding(entry) && match.seat(entry.side).commands >= MAX_COMMANDS) {
    throw new Refusal('limit-reached', `a seat may give at most ${MAX_COMMANDS} commands`);
  }
  if (entry.type === 'resign' && match.seat(entry.side).gaveUp) {
    throw new Refusal('game-over', `${entry.side} gave this game up earlier`);
  }
  tickUntil(match, entry.at);
  match.apply(entry.side, commandOf(entry));
}

function tickUntil<T extends GameTypes>(match: Match<T>, at: number): void {
  while (match.game.tick && match.at < at) match.tick();
  if (match.at !== at) throw new Refusal('wrong-moment', `the game is at ${match.at}, not ${at}`);
}

function legally<R>(pointer: string, play: () => R): R {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw InvalidSave.edited({ pointer, detail: `${pointer} breaks the rules: ${error.message}` });
  }
}
