import type { EarlyEndReason } from '../early-end.js';
import type { Point } from '../input/point.dto.js';
import { Random } from '../random.js';
import { type Seed, type SeedFields, seedOf } from '../seed.js';
import { Refusal } from '../refusal.js';
import type { Turn } from './dto/turn.dto.js';
import type { MazeEndReason, MazeEvent, MazeStatus } from './events.js';
import type { GhostView } from './ghosts/ghost-view.js';
import { type Direction, type Move, MOVES } from './moves.js';
import { startCells } from './placement.js';
import { type ChooseExit, Screen } from './screen.js';
import { type MazeSnapshot, packGone, withoutGone } from './snapshot.js';
import { Terrain, type Tile } from './terrain.js';
import { type Actor, ACTORS, PLAYER } from './turn.js';

export const LIVES = 3;
const MAX_GHOSTS = 4;
const COOKIE_POINTS = 10;
const SCREEN_POINTS = 100;

export interface MazeSetup extends SeedFields {
  /** Each is 3 to 128 equally long rows of ` `, `#`, `*` and `&`, with at least one cookie. */
  screens: readonly (readonly string[])[];
  /** Counted from 1. */
  startScreen: number;
  /** If so, the ghosts' moves are commands of their own, and not a part of the player's. */
  ghostsHaveSeat?: boolean;
}

export interface Played {
  turn: Turn;
  events: MazeEvent[];
}

/** One game: whose turn it is, the lives, the score and the sequence of screens. */
export class Maze {
  private readonly state: Omit<MazeSnapshot, 'cells' | 'gone'>;
  /** The screen in play. */
  private current: Screen;

  /** With no snapshot or game to copy, everyone is placed, the order is drawn and nobody has moved. */
  constructor(
    readonly setup: MazeSetup,
    snapshot?: MazeSnapshot | Maze,
  ) {
    if (snapshot instanceof Maze) {
      // The order of turns is shared, since it is only ever replaced as a whole.
      this.state = { ...snapshot.state };
      this.current = snapshot.current.clone();
      return;
    }
    const screen = snapshot?.screen ?? setup.startScreen;
    this.state = {
      screen,
      moveCount: snapshot?.moveCount ?? 0,
      turnCount: snapshot?.turnCount ?? 0,
      score: snapshot?.score ?? 0,
      lives: snapshot?.lives ?? LIVES,
      endReason: snapshot?.endReason ?? null,
      order: snapshot ? [...snapshot.order] : drawOrder(seedOf(setup), screen),
      next: snapshot?.next ?? 0,
    };
    this.current = snapshot
      ? new Screen(new Terrain(withoutGone(this.layout, snapshot.gone)), [...snapshot.cells])
      : this.freshScreen();
  }

  static restore(setup: MazeSetup, snapshot: MazeSnapshot): Maze {
    return new Maze(setup, snapshot);
  }

  /** Whose turn it is. A finished game says `player`, so a loop over the ghosts' turns ends. */
  get actor(): Actor {
    return ACTORS[this.mover]!;
  }

  get status(): MazeStatus {
    if (this.endReason === null) return 'playing';
    return this.endReason === 'cleared' ? 'won' : 'lost';
  }

  get endReason(): MazeEndReason | null {
    return this.state.endReason;
  }

  get moveCount(): number {
    return this.state.moveCount;
  }

  get turnCount(): number {
    return this.state.turnCount;
  }

  get screen(): number {
    return this.state.screen;
  }

  get screenCount(): number {
    return this.setup.screens.length;
  }

  get score(): number {
    return this.state.score;
  }

  get lives(): number {
    return this.state.lives;
  }

  get cookiesLeft(): number {
    return this.current.terrain.cookiesLeft;
  }

  get cookiesReachable(): boolean {
    return this.current.cookiesReachable;
  }

  /** The player's moves that no wall blocks. */
  get legalMoves(): Move[] {
    if (this.endReason !== null) return [];
    return MOVES.filter((move) => move === 'pass' || this.current.isOpen(PLAYER, move));
  }

  /** The screen without the characters. Later turns never change a list that was returned. */
  get rows(): readonly string[] {
    return this.current.terrain.rows;
  }

  get terrain(): Terrain {
    return this.current.terrain;
  }

  get player(): Point {
    return this.pointOf(PLAYER);
  }

  get ghosts(): Point[] {
    return this.current.cells.slice(1).map((cell) => this.current.terrain.pointOf(cell));
  }

  get turnOrder(): Actor[] {
    return this.state.order.map((actor) => ACTORS[actor]!);
  }

  /** The events that open a game. Read them before the first turn. */
  get openingEvents(): MazeEvent[] {
    const { screen, turnOrder, cookiesLeft: cookies } = this;
    const ghosts = this.current.ghostCount;
    return [{ type: 'screen.started', data: { screen, ghosts, cookies, turnOrder } }];
  }

  /** What a ghost may know when it chooses a move. It cannot tell where a portal will lead. */
  get ghostView(): GhostView {
    const { order, next, turnCount, moveCount } = this.state;
    const seed = seedOf(this.setup);
    return {
      terrain: this.current.terrain,
      cells: this.current.cells,
      order: order.map((_, turn) => order[(next + turn) % order.length]!),
      random: new Random(seed, 'ghost', turnCount),
      periodicRandom: (label, moves) =>
        new Random(seed, 'plan', label, Math.floor(moveCount / moves)),
    };
  }

  cellAt(point: Point): Tile {
    return this.current.terrain.tileAt(this.current.terrain.cellOf(point));
  }

  draw(): string[] {
    return this.current.draw();
  }

  /**
   * Plays one turn of `actor`. With `frame`, the turn carries a drawing of the board (M24).
   * With `chooseExit`, the caller decides where a portal leads, in place of the seed.
   */
  play(move: Move, options?: { frame?: boolean; chooseExit?: ChooseExit }): Played {
    this.refuseIfOver();
    const { mover, actor, screen, score, lives } = this;
    if (move === 'pass' && mover !== PLAYER) {
      throw new Refusal('ghost-cannot-pass', `It is the turn of ${actor}, and a ghost must move.`);
    }
    const outcome =
      move === 'pass' ? 'passed' : this.current.isOpen(mover, move) ? 'moved' : 'blocked';
    const from = this.pointOf(mover);
    const turn: Turn = {
      actor,
      move,
      outcome,
      from,
      to: from,
      effects: [],
      screen,
      score,
      lives,
      moveCount: 0,
    };
    const played: Played = { turn, events: [] };

    if (move !== 'pass' && outcome === 'moved') this.step(move, played, options?.chooseExit);
    if (options?.frame) turn.frame = this.draw();
    if (outcome !== 'blocked' || mover !== PLAYER) this.endTurn(played);
    turn.moveCount = this.moveCount;
    return played;
  }

  /** Ends the game as lost. A time limit or a tournament passes its own reason. */
  resign(reason: EarlyEndReason = 'resigned'): MazeEvent[] {
    this.refuseIfOver();
    return [this.end(reason)];
  }

  snapshot(): MazeSnapshot {
    const { order } = this.state;
    const gone = packGone(this.layout, this.rows);
    return { ...this.state, order: [...order], cells: [...this.current.cells], gone };
  }

  clone(): Maze {
    return new Maze(this.setup, this);
  }

  private get mover(): number {
    return this.endReason === null ? this.state.order[this.state.next]! : PLAYER;
  }

  private get layout(): readonly string[] {
    return this.setup.screens[this.screen - 1]!;
  }

  private step(direction: Direction, { turn, events }: Played, chooseExit?: ChooseExit): void {
    const { state, current, mover, screen } = this;
    chooseExit ??= (exits) => new Random(seedOf(this.setup), 'portal', state.turnCount).pick(exits);
    const { entrance, catcher, ateCookie } = current.step(mover, direction, chooseExit);
    turn.to = this.pointOf(mover);

    if (entrance !== undefined) {
      turn.effects.push('portal');
      const trip = {
        actor: turn.actor,
        entrance: current.terrain.pointOf(entrance),
        exit: turn.to,
      };
      const portalsLeft = current.terrain.portals.length;
      events.push({ type: 'portal.used', data: { screen, ...trip, portalsLeft } });
    }
    if (catcher !== undefined) {
      turn.effects.push('caught');
      turn.lives = --state.lives;
      const data = { screen, ghost: ACTORS[catcher]!, cell: turn.to, lives: state.lives };
      events.push({ type: 'life.lost', data });
    }
    if (ateCookie) {
      turn.effects.push('cookie');
      turn.score = state.score += COOKIE_POINTS * (current.ghostCount + 1);
    }
    if (this.cookiesLeft === 0) {
      turn.effects.push('screen-cleared');
      const bonus = SCREEN_POINTS * (current.ghostCount + 1);
      turn.score = state.score += bonus;
      events.push({ type: 'screen.cleared', data: { screen, bonus, score: state.score } });
    }
  }

  private endTurn({ turn, events }: Played): void {
    const { state } = this;
    if (this.mover === PLAYER) state.moveCount++;
    state.turnCount++;
    state.next = (state.next + 1) % state.order.length;

    if (state.lives === 0) {
      events.push(this.end('out-of-lives'));
    } else if (turn.effects.includes('caught')) {
      this.current.placeAgain();
      state.next = 0;
    } else if (this.cookiesLeft === 0) {
      events.push(...(this.screen < this.screenCount ? this.nextScreen() : [this.end('cleared')]));
    }
  }

  private nextScreen(): MazeEvent[] {
    this.state.screen++;
    this.state.order = drawOrder(seedOf(this.setup), this.screen);
    this.state.next = 0;
    this.current = this.freshScreen();
    return this.openingEvents;
  }

  private freshScreen(): Screen {
    const terrain = new Terrain(this.layout);
    return new Screen(terrain, startCells(terrain, this.state.order.length - 1));
  }

  private end(reason: MazeEndReason): MazeEvent {
    this.state.endReason = reason;
    const { screen, score } = this;
    const status = reason === 'cleared' ? 'won' : 'lost';
    return { type: 'game.ended', data: { screen, status, reason, score } };
  }

  private pointOf(actor: number): Point {
    return this.current.terrain.pointOf(this.current.cells[actor]!);
  }

  private refuseIfOver(): void {
    if (this.endReason === null) return;
    throw new Refusal('game-over', `This game is already ${this.status}. Start a new one.`);
  }
}

/** The player and the ghosts of a screen (M5), in random order (M9). */
function drawOrder(seed: Seed, screen: number): number[] {
  const actors = Array.from({ length: 1 + Math.min(screen - 1, MAX_GHOSTS) }, (_, actor) => actor);
  return new Random(seed, 'order', screen).shuffled(actors);
}
