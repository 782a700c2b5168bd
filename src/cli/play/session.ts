import { bodyOf, type Client } from '../../client/index.js';
import { endsRound, MoveSender, wasPlayedElsewhere } from '../../client/move-sender.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { MazeGame, Turn } from './types.js';
import type { Display } from './display/display.js';
import type { GhostBot } from './ghost-bot.js';
import type { Keyboard } from './keyboard.js';
import { messageFor, sceneAfter, idleScene, type Message } from './scene.js';

/** Keys typed during one request are sent together in the next, so a slow network keeps up. */
const MAX_MOVES_AT_ONCE = 32;

/** How long a turn stays in view, unless a key is queued. A catch or a cleared screen stays longer. */
const TURN_MS = 30;
const EVENT_MS = 700;

/** Plays one game: keys go to the server, and turns come to the display. */
export class Session {
  private readonly sender: MoveSender;
  private message?: Message;

  constructor(
    private readonly api: Client,
    public game: MazeGame,
    private readonly keyboard: Keyboard,
    private readonly display: Display,
    private readonly ghostBot?: GhostBot,
  ) {
    this.sender = new MoveSender(api, game.id, { frames: true });
  }

  async run(): Promise<void> {
    const { keyboard } = this;
    if (this.game.moveCount === 0) await this.showOpening();
    await this.playGhosts();
    this.showIdle();
    while (this.game.status === 'playing') {
      await keyboard.idle();
      if (keyboard.moves.length > 0) await this.playQueuedMoves();
      else if (keyboard.ending === 'resign') await this.resign();
      else return;
      this.showIdle();
    }
    // Keep the final board up until the user quits, so a key that is held down misses the shell.
    while (keyboard.isInteractive && !keyboard.ending) {
      keyboard.moves.length = 0;
      await keyboard.idle();
    }
  }

  showWaiting(text: string): void {
    const message: Message = { text, tone: 'bad' };
    this.display.show({ ...idleScene(this.game), message });
  }

  /** Ghosts that come before the player in the turn order have moved already. */
  private async showOpening(): Promise<void> {
    const params = { path: { id: this.game.id }, query: { frames: true } };
    const { items } = await bodyOf(this.api.GET('/v1/maze-games/{id}/turns', { params }));
    await this.showTurns(items);
  }

  private async playQueuedMoves(): Promise<void> {
    const { moves, isInteractive } = this.keyboard;
    const { moveCount } = this.game;
    const { turns, game } = await this.sender.send(moves.slice(0, MAX_MOVES_AT_ONCE), moveCount);
    // The server stops at a wall, a lost life or a new screen. The remaining moves stay queued.
    moves.splice(0, turns.filter(({ actor }) => actor === 'player').length);
    this.game = game;
    await this.showTurns(turns);

    if (wasPlayedElsewhere({ turns, game }, moveCount)) {
      if (!isInteractive) throw new OperatorError('the game was played on elsewhere');
      this.message = { text: 'Keys dropped: the game was played on elsewhere.', tone: 'bad' };
      moves.length = 0;
    }
    turns.push(...(await this.playGhosts()));
    // A person has not yet seen where the next round starts. A script was written knowing it.
    if (isInteractive && turns.some(endsRound)) moves.length = 0;
  }

  /** Lets the bot play for as long as the game waits for the ghosts. */
  private async playGhosts(): Promise<Turn[]> {
    const { api, sender, ghostBot } = this;
    const played: Turn[] = [];
    while (this.game.toMove?.length) {
      if (!ghostBot)
        throw new OperatorError('a bot plays the ghosts of this game, so add --ghosts COMMAND');
      const { turns, game } = await ghostBot.play(api, sender, this.game);
      this.game = game;
      await this.showTurns(turns);
      played.push(...turns);
      if (ghostBot.failure)
        this.message = { text: 'The bot has failed, so chase hunts now.', tone: 'bad' };
    }
    return played;
  }

  private async resign(): Promise<void> {
    const params = { path: { id: this.game.id } };
    this.game = await bodyOf(this.api.POST('/v1/maze-games/{id}/resign', { params }));
  }

  private async showTurns(turns: Turn[]): Promise<void> {
    for (const turn of turns) {
      const message = messageFor(turn);
      if (message ?? turn.actor === 'player') this.message = message;
      this.display.show(sceneAfter(turn, this.game, this.message));
      await this.keyboard.idle(message && message.tone !== 'plain' ? EVENT_MS : TURN_MS);
    }
  }

  private showIdle(): void {
    this.display.showIdle(idleScene(this.game, this.message));
  }
}
