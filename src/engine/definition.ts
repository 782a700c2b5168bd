import type { Contest } from './contest.js';
import type { Dto } from './input/fields.js';
import type { Union } from './input/validators.js';
import type { Match } from './match.js';
import type { Fault } from './refusal.js';
import type { BuiltInSeat, MatchSeat } from './seats.js';
import type { SeedFields } from './seed.js';
import type { Steps } from './steps.js';

/** The types in which one kind of game differs from another. */
export interface GameTypes {
  /** The settings that made the game, with their defaults filled in. */
  setup: SeedFields & { name: string };
  /** All that the rules need to begin, such as the screens, or the map as it was generated. */
  world: object;
  state: object;
  side: string;
  /** What a person or a bot sends to play a turn. It has exactly one of its fields. */
  action: object;
  /** What the journal records. It includes `resign` and `end`. */
  command: { type: string };
  event: unknown;
  /** What paces the game, such as who has ended their turn. A replay does not need it. */
  clockState: object;
  clockView: object;
  /** What a list shows, so that a list loads no game. Its fields hold no objects or lists. */
  summary: { status: string };
  view: object;
}

/** What a replay starts from. */
export interface InitialState<T extends GameTypes> {
  rulesVersion: number;
  world: T['world'];
}

/** A game as it stands, with who plays it. */
export interface Position<T extends GameTypes> {
  readonly start: Start<T>;
  readonly state: T['state'];
  readonly seats: MatchSeat<T['side']>[];
  readonly clockState: T['clockState'];
}

/** The part of a game that never changes. */
export interface Start<T extends GameTypes> extends InitialState<T> {
  setup: T['setup'];
  /** The seat of whoever made or saved a game in memory. Default: the first. */
  side?: T['side'];
  /** Set if the game was made from a view, so that its world does not lead to its state. */
  isFromView?: boolean;
}

/** The work of making a game from its settings. */
export type NewGame<T extends GameTypes> = Steps<Pick<T, 'setup' | 'world'>>;

/** A command as the journal and a save file hold it: with who gave it, and at what moment. */
export type Entry<T extends GameTypes> = T['command'] & { at: number; side: T['side'] };

/** A state may keep a command, as a galaxy does a sealed order, so the journal's own fields come off. */
export function commandOf<T extends GameTypes>({ at, side, ...command }: Entry<T>): T['command'] {
  return command;
}

export interface GameResult {
  /** A side, or `draw`. */
  winner: string;
  endReason: string;
  score?: number;
}

/** What an event tells one side. */
export interface SideReport<Side extends string> {
  side: Side;
  type: string;
  text: string;
  data: object;
}

/** A part of an action that was refused. */
export interface ActionRefusal {
  code: string;
  detail: string;
  /** Its place in the action's list, if the action has one. */
  index?: number;
}

/** What a clock is shown from. `dueAt` is null unless a server has a deadline for the game. */
export interface ClockReading<T extends GameTypes> {
  clockState: T['clockState'];
  at: number;
  dueAt: number | null;
}

/** The part of a definition that a replay needs. All of it must be deterministic. */
export interface GameRules<T extends GameTypes> {
  begin(initial: InitialState<T>): { state: T['state']; events: T['event'][] };
  /** Plays a command, or throws a `Refusal`. It never asks a built-in opponent. */
  apply(state: T['state'], side: T['side'], command: T['command']): T['event'][];
  /** Lets one moment pass. A game without it moves on only by commands. */
  tick?(state: T['state']): T['event'][];
  momentOf(state: T['state']): number;
  /** A number that rises whenever a turn ends, for a game with several in a moment. Default: the moment. */
  turnOf?(state: T['state']): number;
  /** It is undefined until the game has ended. */
  resultOf(state: T['state']): GameResult | undefined;
  /** The state as JSON, which is stored and hashed. */
  snapshot(state: T['state']): unknown;
  restore(initial: InitialState<T>, snapshot: unknown): T['state'];
  clone(state: T['state']): T['state'];
}

/** All that the rest of Starmaze knows of a game. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends GameRules<T> {
  /** The game's name in databases, save files and requests. */
  readonly name: string;
  /** What addresses call its saved games, as in `/v1/maze-games`. */
  readonly collection: string;
  /** The version of the rules that new games get. */
  readonly rulesVersion: number;
  /** The sides that can have a seat. */
  readonly sides: readonly T['side'][];
  /** Whether whoever creates a game also plays its other seats. If not, those are open to invited players. */
  readonly ownerPlaysAll?: boolean;
  /** The built-in opponent that plays on for a side which has given up, if that does not end the game. */
  readonly substitutes?: Partial<Record<T['side'], string>>;
  /** The classes that check an action, and those of a save file, which `saveClasses` makes. */
  readonly inputs: { action: Dto<T['action']>; save: Dto; entry: Union };
  /** The command by which a side gives up. */
  readonly resignation: T['command'];
  /** A kind of tournament for each seat that is marked in its own way. The first is the default. */
  readonly contests: readonly [Contest<T>, ...Contest<T>[]];

  /** Checks a user's settings, fills in their defaults, and makes the world. */
  create(settings: unknown): NewGame<T>;
  /** Makes a game to search in from what a side sees. */
  fromView?(view: unknown, guesses: unknown): Pick<Position<T>, 'start' | 'state'>;
  /** The sides that have a seat in such a game. Whoever creates it takes the first. Default: `sides`. */
  sidesOf?(setup: T['setup']): readonly T['side'][];
  /** The built-in opponent that a setup gives the other seats to. Without one, people take them. */
  opponentOf?(setup: T['setup']): string | undefined;
  /** The setup of a fork or an import, given that of its source and the fields of the fork's request. */
  setupOfCopy?(setup: T['setup'], changes: object): T['setup'];
  newClock?(setup: T['setup']): T['clockState'];
  /** What is wrong with a save whose every field has the right shape. */
  faultsOf?(save: Pick<T, 'setup' | 'world' | 'side'>): Fault[];

  /** The sides that must act before the game can go on. */
  onTurn(position: Position<T>): readonly T['side'][];
  /** Turns a side's action into commands of the match, and gives the parts that were refused. */
  act(match: Match<T>, side: T['side'], action: T['action']): Steps<ActionRefusal[]>;
  /** Gives a built-in opponent's commands for this moment, if it has any. */
  playBuiltIn?(match: Match<T>, seat: BuiltInSeat<T['side']>): Steps;

  /** What one side may know. Later commands do not change it. */
  view(position: Position<T>, side: T['side']): T['view'];
  /** @param downtime turns a time of the server's clock into a time of day, by being added to it */
  viewClock?(reading: ClockReading<T>, downtime: number): T['clockView'];
  summarise(position: Position<T>): T['summary'];
  reportsOf(event: T['event'], state: T['state']): SideReport<T['side']>[];
  /** Whether the sides know different things while the game lasts. */
  hasSecrets?(world: T['world']): boolean;
  /** Roughly how many bytes of memory the game takes. */
  estimateBytes(position: Position<T>): number;
}

export const turnOf = <T extends GameTypes>(rules: GameRules<T>, state: T['state']): number =>
  rules.turnOf?.(state) ?? rules.momentOf(state);

export const seatedSides = <T extends GameTypes>(game: GameDefinition<T>, setup: T['setup']) =>
  game.sidesOf?.(setup) ?? game.sides;
