import { useEffect } from 'react';
import { GameFrame } from '../game/GameFrame.js';
import { useOpened } from '../game/useOpened.js';
import { useReplay } from '../game/useReplay.js';
import { useStore } from '../ui/Store.js';
import { Waiting } from '../ui/Waiting.js';
import { Controls } from './Controls.js';
import { MazeTable } from './MazeTable.js';
import { Scoreboard } from './Scoreboard.js';
import { Stage } from './Stage.js';
import { adviceFor, MANUAL, outcomeOf, REPORTS } from './texts.js';
import { TurnOrder } from './TurnOrder.js';

export function MazePage({ id, watchKey }: { id: string; watchKey?: string }) {
  const { data, error } = useOpened([id, watchKey], () => MazeTable.open(id, watchKey));
  return data ? <Maze table={data} /> : <Waiting error={error} />;
}

function Maze({ table }: { table: MazeTable }) {
  const { live, projector, queue } = table;
  const game = useStore(live.game);
  const scene = useStore(projector.scene);
  const replay = useReplay(game.id, (at) => table.momentAt(at));
  useEffect(() => table.follow(), [table]);
  useEffect(() => table.show(replay.past), [table, replay.past]);

  const inControl = game.status === 'playing' && replay.at === null && !live.seat.watching;
  return (
    <GameFrame
      live={live}
      replay={replay}
      timeline={{ unit: 'Move', now: game.moveCount, stride: 1, strideMs: 160 }}
      manual={MANUAL}
      reports={REPORTS}
      outcome={outcomeOf(scene.game)}
      instruments={<Scoreboard scene={scene} />}
    >
      <main className="maze">
        <Stage scene={scene} />
        <div className="maze-side">
          <TurnOrder scene={scene} />
          {inControl && <p className="advice">{adviceFor(scene.game)}</p>}
          {inControl && <Controls queue={queue} />}
        </div>
      </main>
    </GameFrame>
  );
}
