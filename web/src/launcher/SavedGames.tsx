import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import type { GameKind } from '../api/types.js';
import { navigate } from '../app/routes.js';
import { routeTo } from '../game/routeTo.js';
import { Button } from '../ui/Button.js';
import { Complaint } from '../ui/Complaint.js';
import { FileButton } from '../ui/FileButton.js';
import { SavedGameRow } from './SavedGameRow.js';
import { importSave, listSaves } from './saves.js';

export function SavedGames() {
  const { mutate, error, isPending } = useMutation({
    mutationFn: importSave,
    onSuccess: ({ kind, id }) => navigate(routeTo(kind, id)),
  });
  return (
    <>
      <div className="row spread">
        <h2>Saved games</h2>
        <FileButton label={isPending ? 'Checking the save…' : 'Import a save'} onFile={mutate} />
      </div>
      <Complaint error={error} />
      <div className="posters">
        <Shelf kind="galaxies" title="Galaxies" />
        <Shelf kind="maze-games" title="Maze games" />
      </div>
    </>
  );
}

function Shelf({ kind, title }: { kind: GameKind; title: string }) {
  const { data, error, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: ['saves', kind],
    queryFn: ({ pageParam }) => listSaves(kind, pageParam || undefined),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    refetchOnWindowFocus: true,
    gcTime: 0,
  });
  const saves = data?.pages.flatMap((page) => page.saves);
  return (
    <section className="card stack saves" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      <Complaint error={error} />
      {saves?.length === 0 && <p className="dim">None yet.</p>}
      <ul>
        {saves?.map((save) => (
          <SavedGameRow key={save.seat.id} save={save} onChange={() => void refetch()} />
        ))}
      </ul>
      {hasNextPage && <Button onClick={() => void fetchNextPage()}>Older games</Button>}
    </section>
  );
}
