import { Inject, Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { newSeed } from '../../engine/seed.js';
import type { Steps } from '../../engine/steps.js';
import { type Settings, SETTINGS_TOKEN } from '../config/settings.js';
import { Change } from '../database/change.js';
import { Cursors } from '../database/cursors.js';
import { Database } from '../database/database.js';
import type { PageQuery } from '../database/page.dto.js';
import { Problem } from '../errors/problem.js';
import { isId, newId } from '../runtime/ids.js';
import type { Identity, RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { Scheduler } from '../runtime/scheduler.js';
import { IdempotencyService } from '../saves/idempotency/idempotency.service.js';
import { Quotas } from '../saves/quotas/quotas.js';
import { StorageQuota } from '../saves/quotas/storage-quota.js';
import { CLASSIC_BOARD, viewBoard } from './board-view.js';
import type { Board, BoardOptions, BoardPage, BoardRecipe } from './board.dto.js';
import { BoardRow } from './board.entity.js';
import { type MadeScreens, drawScreens, readScreens } from './make-screens.js';

/** A page ends early once its boards have this many cells. */
const CELLS_PER_PAGE = 1_000_000;

const cursors = new Cursors('boards', (key) => key === CLASSIC_BOARD.id || isId(key));

/** A board file, with the options that came beside it. */
export interface BoardFile {
  file: Buffer | string;
  options: BoardOptions;
  fileName?: string;
}

@Injectable()
export class BoardsService {
  constructor(
    private readonly database: Database,
    private readonly idempotency: IdempotencyService,
    private readonly quotas: Quotas,
    private readonly storage: StorageQuota,
    private readonly scheduler: Scheduler,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  upload(
    context: RequestContext,
    { file, options, fileName }: BoardFile,
    query: BoardOptions,
  ): Promise<Result<Board>> {
    const name = options.name ?? query.name ?? fileName ?? 'Untitled board';
    return this.create(context, name, readScreens(file, options.legend ?? query.legend));
  }

  generate(context: RequestContext, recipe: BoardRecipe): Promise<Result<Board>> {
    const seed = recipe.seed ?? newSeed();
    return this.create(context, recipe.name ?? `Generated ${seed}`, drawScreens(seed, recipe));
  }

  async get(id: string, player: Identity | undefined): Promise<Board> {
    if (id === CLASSIC_BOARD.id) return CLASSIC_BOARD;
    if (!player) throw new Problem('unauthorized', 'only a built-in board needs no token');
    const where = { id, playerId: player.id };
    const [row] = isId(id)
      ? await this.database.read((manager) => manager.findBy(BoardRow, where))
      : [];
    if (!row) throw new Problem('board-not-found', 'no board that you may see has this id');
    return viewBoard(row);
  }

  /** The built-in board, then the player's own, newest first. */
  async list(player: Identity | undefined, { limit, cursor }: PageQuery): Promise<BoardPage> {
    const last = cursors.read(cursor);
    const builtIn = last === undefined ? [{ id: CLASSIC_BOARD.id, cells: 0 }] : [];
    const found = [...builtIn, ...(player ? await this.sizes(player.id, last, limit + 1) : [])];

    let cells = 0;
    const overflow = found.findIndex((board) => (cells += board.cells) >= CELLS_PER_PAGE);
    const size = overflow < 0 ? limit : Math.min(limit, overflow + 1);
    const { items, nextCursor } = cursors.page(found, size, (board) => board.id);

    const own = { where: { id: In(items.map(({ id }) => id)) }, order: { id: 'DESC' as const } };
    const rows = await this.database.read((manager) => manager.find(BoardRow, own));
    return { items: [...builtIn.map(() => CLASSIC_BOARD), ...rows.map(viewBoard)], nextCursor };
  }

  /** Its games stay playable, since each has its own copy of the screens. */
  async delete(id: string, player: Identity): Promise<void> {
    const { builtIn } = await this.get(id, player);
    if (builtIn) throw new Problem('built-in-board', 'a built-in board cannot be deleted');
    const change = new Change().execute((manager) => manager.delete(BoardRow, { id }));
    await this.database.commit(this.storage.release(change, player.id, id));
  }

  private create(
    context: RequestContext,
    name: string,
    steps: Steps<MadeScreens>,
  ): Promise<Result<Board>> {
    const playerId = context.me.id;
    const create = async () => {
      await this.storage.check(playerId);
      const { screens, warnings } = await this.scheduler.runSteps(steps, context);
      const cells = screens.flat().reduce((sum, row) => sum + row.length, 0);
      return this.quotas.exclusively(context, async () => {
        await this.checkQuota(playerId);
        const createdAt = Date.now();
        const row = { id: newId(), playerId, name, createdAt, cells, screens, warnings };
        const change = new Change().insert(BoardRow, [row]);
        this.idempotency.attach(context, row.id, change);
        await this.database.commit(this.storage.open(change, playerId, row.id));
        return new Result(viewBoard(row));
      });
    };
    const read = async (id: string) => new Result(await this.get(id, context.me));
    return this.idempotency.createOnce(context, create, read);
  }

  private async checkQuota(playerId: string): Promise<void> {
    const { maxBoards } = this.settings;
    const count = await this.database.read((manager) => manager.countBy(BoardRow, { playerId }));
    if (count < maxBoards) return;
    throw new Problem('limit-reached', `you have ${maxBoards} boards; delete one first`);
  }

  private sizes(playerId: string, last: string | undefined, take: number) {
    const where = { playerId, ...(last && isId(last) && { id: LessThan(last) }) };
    return this.database.read((manager) =>
      manager.find(BoardRow, { where, select: ['id', 'cells'], order: { id: 'DESC' }, take }),
    );
  }
}
