import { useEffect } from 'react';
import { useDebug } from '../game/debug/useDebug.js';
import { GameFrame } from '../game/GameFrame.js';
import { TimeLeft } from '../game/TimeLeft.js';
import { useSession } from '../game/useSession.js';
import { useReplay } from '../game/useReplay.js';
import { NoticeBoard } from '../ui/NoticeBoard.js';
import { useStore } from '../ui/Store.js';
import { useSize } from '../ui/useSize.js';
import { Waiting } from '../ui/Waiting.js';
import { Advice } from './Advice.js';
import { Controls } from './Controls.js';
import { cropOf } from './crop.js';
import { MazeSession } from './MazeSession.js';
import { Overview } from './Overview.js';
import { Scoreboard } from './Scoreboard.js';
import { Viewport } from './Viewport.js';
import { LOSSES, MANUAL, mazeSettings, outcomeOf, REPORTS } from './texts.js';
import { TurnOrder } from './TurnOrder.js';

export function MazePage({ id, watchKey }: { id: string; watchKey?: string }) {
  const { data, error } = useSession([id, watchKey], () => MazeSession.open(id, watchKey));
  return data ? <Maze session={data} /> : <Waiting error={error} />;
}

function Maze({ session }: { session: MazeSession }) {
  const { live, animator } = session;
  const game = useStore(live.game);
  const scene = useStore(animator.scene);
  const replay = useReplay(game.id, game.moveCount, (at) => session.momentAt(at));
  const { moveCount: at } = scene.game;
  const debug = useDebug(live, replay.at !== null, { at, turnAt: at, side: game.you ?? 'player' });
  useEffect(() => session.follow(), [session]);
  useEffect(() => session.show(replay.past), [session, replay.past]);

  const [room, viewportRef] = useSize();
  const crop = cropOf(scene, room);
  const isLive = game.status === 'playing' && replay.at === null && !live.seat.watching;
  // Only a game in which a bot plays the ghosts has `toMove`.
  const isForBots = 'toMove' in game;
  return (
    <GameFrame
      live={live}
      replay={replay}
      debug={debug}
      timeline={{ unit: 'Move', now: game.moveCount, stride: 1, strideMs: 160, losses: LOSSES }}
      manual={MANUAL}
      settings={mazeSettings(game)}
      isForBots={isForBots}
      reports={REPORTS}
      outcome={outcomeOf(scene.game, live.seat.watching)}
      deadline={game.forfeitAt}
      indicators={
        <>
          <Scoreboard scene={scene} />
          {game.forfeitAt && <TimeLeft deadline={game.forfeitAt} />}
        </>
      }
    >
      <main className="maze">
        <NoticeBoard />
        <Viewport
          scene={scene}
          crop={crop}
          room={room}
          drawing={debug.entry?.debug}
          ref={viewportRef}
        />
        <div className="maze-side">
          <TurnOrder scene={scene} />
          {isLive && <Advice game={scene.game} isForBots={isForBots} />}
          {crop && <Overview scene={scene} crop={crop} />}
          {isLive && !isForBots && <Controls session={session} />}
        </div>
      </main>
    </GameFrame>
  );
}
