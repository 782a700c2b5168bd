import { useState } from 'react';
import { api, bodyOf, deletionOf } from '../../api/client.js';
import { usePages } from '../../api/usePages.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Confirm } from '../../ui/Confirm.js';
import { BoardSelect } from './BoardSelect.js';
import { GenerateBoard } from './GenerateBoard.js';
import { UploadBoard } from './UploadBoard.js';

export const CLASSIC = 'classic';

interface Props {
  boardId: string;
  onPick: (boardId: string) => void;
}

export function BoardPicker({ boardId, onPick }: Props) {
  const [open, setOpen] = useState<'upload' | 'generate' | 'delete' | null>(null);
  const { items, error, loadMore, refetch } = usePages(['boards'], (cursor) =>
    bodyOf(api.GET('/v1/boards', { params: { query: { cursor } } })),
  );
  const close = () => setOpen(null);

  function showChanged({ id }: { id: string }) {
    // Another dialog may have been opened while the request waited, and that one stays.
    setOpen((latest) => (latest === open ? null : latest));
    onPick(id);
    void refetch();
  }

  async function remove() {
    await deletionOf(api.DELETE('/v1/boards/{id}', { params: { path: { id: boardId } } }));
    showChanged({ id: CLASSIC });
  }

  return (
    <>
      <BoardSelect boards={items} value={boardId} onChange={onPick} />
      <ErrorMessage error={error} />
      <div className="row">
        <Button icon="upload" onClick={() => setOpen('upload')}>
          Upload
        </Button>
        <Button icon="plus" onClick={() => setOpen('generate')}>
          Generate
        </Button>
        {loadMore && <Button action={loadMore}>List more</Button>}
        {boardId !== CLASSIC && (
          <Button icon="trash" label="Delete this board" onClick={() => setOpen('delete')} />
        )}
      </div>
      <UploadBoard open={open === 'upload'} onBoard={showChanged} onClose={close} />
      {open === 'generate' && <GenerateBoard onBoard={showChanged} onClose={close} />}
      {open === 'delete' && (
        <Confirm title="Delete this board?" verb="Delete" action={remove} onClose={close}>
          Games that were started on it stay playable.
        </Confirm>
      )}
    </>
  );
}
