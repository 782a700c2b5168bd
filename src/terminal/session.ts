import { bodyOf, type Api, type MazeGame, type Turn } from './api.js';
import type { Display } from './display/display.js';
import type { Keyboard } from './keyboard.js';
import { newsOf, sceneAfter, sceneAtRest, type News } from './scene.js';

/** Keys typed during one request go in the next, so typing cannot outrun a slow line. */
const MAX_MOVES_AT_ONCE = 32;

/** How long a turn stays in view, unless a key is waiting. */
const TURN_MS = 30;
const DRAMA_MS = 700;

/** Plays one game: keys go to the server, and turns come to the display. */
export class Session {
  private news?: News;

  constructor(
    private readonly api: Api,
    public game: MazeGame,
    private readonly keyboard: Keyboard,
    private readonly display: Display,
  ) {}

  async run(): Promise<void> {
    const { keyboard } = this;
    if (this.game.moveCount === 0) await this.showOpening();
    this.showRest();
    while (this.game.status === 'playing') {
      await keyboard.idle();
      if (keyboard.moves.length > 0) await this.playWaitingMoves();
      else if (keyboard.ending === 'resign') await this.resign();
      else return;
      this.showRest();
    }
    // The last picture stays, and an arrow that is still held down does not spill into the shell.
    while (keyboard.isLive && !keyboard.ending) {
      keyboard.moves.length = 0;
      await keyboard.idle();
    }
  }

  showTrouble(): void {
    const news: News = { text: 'The server is away. Trying again…', tone: 'bad' };
    this.display.show({ ...sceneAtRest(this.game), news });
  }

  /** Ghosts that come before the player in the turn order have moved already. */
  private async showOpening(): Promise<void> {
    const params = { path: { id: this.game.id }, query: { frames: true } };
    const { items } = bodyOf(await this.api.GET('/v1/maze-games/{id}/turns', { params }));
    await this.showTurns(items);
  }

  private async playWaitingMoves(): Promise<void> {
    const { moves } = this.keyboard;
    const answer = await this.api.POST('/v1/maze-games/{id}/moves', {
      params: { path: { id: this.game.id }, query: { frames: true } },
      body: { moves: moves.slice(0, MAX_MOVES_AT_ONCE) },
    });
    const { turns, game } = bodyOf(answer);
    // The server stops at a wall, a lost life or a new screen. The other moves go on waiting.
    moves.splice(0, turns.filter(({ actor }) => actor === 'player').length);
    this.game = game;
    await this.showTurns(turns);
  }

  private async resign(): Promise<void> {
    const params = { path: { id: this.game.id } };
    this.game = bodyOf(await this.api.POST('/v1/maze-games/{id}/resign', { params }));
  }

  private async showTurns(turns: Turn[]): Promise<void> {
    for (const turn of turns) {
      const news = newsOf(turn);
      if (news ?? turn.actor === 'player') this.news = news;
      this.display.show(sceneAfter(turn, this.game, this.news));
      await this.keyboard.idle(news && news.tone !== 'plain' ? DRAMA_MS : TURN_MS);
    }
  }

  private showRest(): void {
    this.display.rest(sceneAtRest(this.game, this.news));
  }
}
