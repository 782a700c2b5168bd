import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Choice, type Option, TextField, Checkbox } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { BoardPicker, CLASSIC } from './BoardPicker.js';
import { BoardPreview } from './BoardPreview.js';
import { useBoard } from './useBoard.js';
import { SeedField } from '../../launcher/SeedField.js';
import { Layout } from '../../launcher/Layout.js';

const GHOSTS: Option<string>[] = [
  { value: 'random', label: 'Random', about: 'Easy: they wander about.' },
  { value: 'chase', label: 'Chase', about: 'Harder: each takes the shortest way to you.' },
  { value: 'pack', label: 'Pack', about: 'Hard: they hunt as a team and cut off your escape.' },
  {
    value: 'master',
    label: 'Master',
    about: 'Hardest: on a small screen, they plan a catch to its end.',
  },
];

export function NewMaze() {
  const [{ boardId, screen }, setShown] = useState({ boardId: CLASSIC, screen: 1 });
  const [ghostStrategy, setGhosts] = useState('pack');
  const [skipAhead, setSkipAhead] = useState(false);
  const [name, setName] = useState('');
  const [seed, setSeed] = useState<number>();
  const openResult = useOpenResult();
  const { board, error } = useBoard(boardId);

  async function start() {
    const startScreen = skipAhead ? screen : 1;
    const body = { boardId, ghostStrategy, startScreen, seed, name: name || undefined };
    const { id } = await bodyOf(api.POST('/v1/maze-games', { body }));
    openResult({ page: 'game', kind: 'maze-games', id });
  }

  return (
    <Layout title="New maze game" lead="Pick a board, bring your own, or have one made.">
      <div className="columns">
        <div className="card stack">
          <BoardPicker boardId={boardId} onPick={(id) => setShown({ boardId: id, screen: 1 })} />
          <hr />
          <Form submit="Start the game" action={start}>
            <Choice label="Ghosts" options={GHOSTS} value={ghostStrategy} onChange={setGhosts} />
            <div className="columns">
              <TextField label="Name" placeholder="Optional" value={name} onChange={setName} />
              <SeedField value={seed} onChange={setSeed} />
            </div>
            <Checkbox label="Start on the screen shown" value={skipAhead} onChange={setSkipAhead} />
          </Form>
        </div>
        <div className="card">
          <ErrorMessage error={error} />
          {board && (
            <BoardPreview
              board={board}
              screen={screen}
              onScreen={(next) => setShown({ boardId, screen: next })}
            />
          )}
        </div>
      </div>
    </Layout>
  );
}
