import { usePages } from '../api/usePages.js';
import { GAMES } from '../app/games.js';
import { navigate } from '../app/routes.js';
import { useOpenResult } from '../app/useOpenResult.js';
import { usePlayer } from '../app/usePlayer.js';
import type { GameScreens } from '../game/GameScreens.js';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { Choice, TextField } from '../ui/fields.js';
import { FileButton } from '../ui/FileButton.js';
import { useAction } from '../ui/useAction.js';
import { SavedGameRow } from './SavedGameRow.js';
import { importSave, listSaves, type Search } from './saves.js';

const REFRESH_MS = 3000;

const ORDERS = [
  { value: 'updatedAt', label: 'Last played' },
  { value: 'createdAt', label: 'Newest' },
] as const;

/** The search is kept in the address, so that Back and a reload return to it. */
const setSearch = (search: Search) => navigate({ page: 'home', ...search }, { replace: true });

export function SavedGames({ search }: { search: Search }) {
  const openResult = useOpenResult();
  const { run, pending, error } = useAction(async (file: File) => {
    const { kind, id } = await importSave(file);
    openResult({ page: 'game', kind, id });
  });
  return (
    <>
      <div className="row spread">
        <h2>Saved games</h2>
        <FileButton label={pending ? 'Checking the save…' : 'Import a save'} onFile={run} />
      </div>
      <ErrorMessage error={error} />
      <div className="posters" role="search">
        <TextField
          label="Find a game by name"
          type="search"
          maxLength={100}
          value={search.q}
          onChange={(q) => setSearch({ ...search, q })}
        />
        <Choice
          label="Order"
          options={ORDERS}
          value={search.sort}
          onChange={(sort) => setSearch({ ...search, sort })}
        />
      </div>
      <div className="posters">
        {GAMES.map((game) => (
          <SavedGameList key={game.name} game={game} search={search} />
        ))}
      </div>
    </>
  );
}

function SavedGameList({ game, search }: { game: GameScreens; search: Search }) {
  const read = (cursor?: string) => listSaves(game, search, cursor);
  const key = ['saves', usePlayer().data?.id, game.kind, search];
  const { items, error, loadMore, refetch } = usePages(key, read, {
    keepsItems: true,
    outlivesPage: true,
    refreshMs: (pages) => pages.some((page) => page.items.some(({ live }) => live)) && REFRESH_MS,
  });
  return (
    <section className="card stack saves" aria-label={game.savesTitle}>
      <h3 className="eyebrow">{game.savesTitle}</h3>
      <ErrorMessage error={error} />
      {items?.length === 0 && (
        <p className="dim">{search.q ? 'None by that name.' : 'None yet.'}</p>
      )}
      <ul>
        {items?.map((save) => (
          <SavedGameRow key={save.seat.id} save={save} onChange={() => void refetch()} />
        ))}
      </ul>
      {loadMore && <Button action={loadMore}>More games</Button>}
    </section>
  );
}
