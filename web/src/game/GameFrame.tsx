import { createContext, type ReactNode, use, useState } from 'react';
import type { Game } from '../api/types.js';
import { hrefOf, type TournamentRoute } from '../app/routes.js';
import { Button } from '../ui/Button.js';
import { DialogStatus } from '../ui/Dialog.js';
import { useStore } from '../ui/Store.js';
import { useKeys } from '../ui/useKeys.js';
import { Waiting } from '../ui/Waiting.js';
import { DebugPanel } from './debug/DebugPanel.js';
import type { Debug } from './debug/useDebug.js';
import { Ending, type Outcome } from './Ending.js';
import { ForkForm } from './ForkForm.js';
import { GameMenu } from './GameMenu.js';
import { Help, type Manual } from './Help.js';
import type { LiveGame } from './LiveGame.js';
import { type RenderChart, ReplayBar, type Timeline } from './ReplayBar.js';
import { Reports, type ReportStyle } from './Reports.js';
import type { Settings } from './settings.js';
import { TimeLeft, TimeWarning } from './TimeLeft.js';
import { tournamentRouteOf } from './tournamentLink.js';
import type { Replay } from './useReplay.js';

/** Shows how a game counts in its tournament. It comes by context because that code imports this file. */
export const TournamentResult = createContext<
  (route: TournamentRoute, gameId: string) => ReactNode
>(() => null);

interface Props<G extends Game> {
  live: LiveGame<G>;
  replay: Replay;
  debug: Debug;
  timeline: Timeline;
  manual: Manual;
  settings: Settings;
  /** Completes "It cannot be exported or forked until …", while that would reveal what the game hides. */
  lockedUntil?: string;
  /** True for a game with a seat that only a bot can play, so that nobody can play on in a fork. */
  isForBots?: boolean;
  reports: ReportStyle;
  outcome: Outcome | null;
  chart?: RenderChart;
  /** When this seat loses on time, if its clock is running. */
  deadline: string | undefined;
  /** Figures and controls that stay in view, in the top bar. */
  indicators: ReactNode;
  children: ReactNode;
}

/** The parts of the page that both games share: the top bar, reports, menu, help, replay and ending. */
export function GameFrame<G extends Game>(props: Props<G>) {
  const { live, replay, debug, timeline, outcome, chart } = props;
  const game = useStore(live.game);
  const { name } = game;
  const tournamentRoute = tournamentRouteOf(game, live.seat.watching);
  const tournament = tournamentRoute && {
    label: 'Back to the tournament',
    href: hrefOf(tournamentRoute),
  };
  const countedResult = use(TournamentResult);
  const { lastSeq, readSeq } = useStore(live.feed);
  const accessError = useStore(live.accessError);
  const [open, setOpen] = useState<'reports' | 'menu' | 'help' | null>(null);
  const [endingSeen, setEndingSeen] = useState(false);
  // The ending takes the place of any other dialog.
  const showEnding = outcome !== null && !endingSeen && replay.at === null;
  if (showEnding && open) setOpen(null);
  const close = () => setOpen(null);
  const toggleReplay = () => replay.seek(replay.at === null ? timeline.now : null);
  const replayFrom = (at: number) => {
    setEndingSeen(true);
    replay.seek(at);
  };
  const lockedUntil = game.seedHidden
    ? 'the tournament has ended and shows its secret'
    : props.lockedUntil;
  const unread = lastSeq - readSeq;
  const deadline = live.seat.watching ? undefined : props.deadline;

  useKeys({
    r: () => setOpen('reports'),
    m: () => setOpen('menu'),
    '?': () => setOpen('help'),
    t: toggleReplay,
  });

  if (accessError) return <Waiting error={accessError} />;
  return (
    <div className="game">
      <title>{`${name} · Starmaze`}</title>
      <header className="top-bar">
        <div className="game-name">
          <a
            href={tournament?.href ?? '#/'}
            aria-label={tournament ? 'Tournament' : 'Launcher'}
            title={tournament?.label ?? 'Back to the launcher'}
          >
            <img src="emblem.svg" alt="" />
          </a>
          <h1>{name}</h1>
          {live.seat.watching && <span className="tag">Watching</span>}
          {outcome && <span className="tag clipped">{outcome.title ?? outcome.verdict}</span>}
        </div>
        <div className="indicators">{props.indicators}</div>
        <div className="tools">
          <Button
            icon="bell"
            label={`Reports, ${unread} unread`}
            hint="R"
            data-badge={unread > 99 ? '99+' : unread || undefined}
            onClick={() => setOpen('reports')}
          />
          <Button
            icon="replay"
            label="Replay"
            hint="T"
            aria-pressed={replay.at !== null}
            onClick={toggleReplay}
          />
          <Button icon="help" label="Keys and rules" hint="?" onClick={() => setOpen('help')} />
          <Button icon="menu" label="Menu" hint="M" onClick={() => setOpen('menu')} />
        </div>
      </header>
      {deadline && <TimeWarning deadline={deadline} />}
      <DialogStatus value={deadline && <TimeLeft deadline={deadline} />}>
        <div className="stage">
          {props.children}
          <DebugPanel debug={debug} players={game.players} unit={timeline.unit} />
        </div>
        {replay.at !== null && (
          <ReplayBar
            live={live}
            entries={debug.entries}
            fork={
              !props.isForBots && (
                <ForkForm
                  live={live}
                  timeline={timeline}
                  at={replay.at}
                  lockedUntil={lockedUntil}
                />
              )
            }
            at={replay.at}
            replay={replay}
            timeline={timeline}
            chart={chart}
          />
        )}
        {open === 'reports' && (
          <Reports live={live} unit={timeline.unit} {...props.reports} onClose={close} />
        )}
        {open === 'menu' && (
          <GameMenu
            live={live}
            settings={props.settings}
            lockedUntil={lockedUntil}
            onClose={close}
          />
        )}
        {open === 'help' && <Help manual={props.manual} onClose={close} />}
      </DialogStatus>
      {showEnding && (
        <Ending
          outcome={{ ...outcome, next: tournament ?? outcome.next }}
          onClose={() => setEndingSeen(true)}
          onReplay={() => replayFrom(0)}
        >
          {tournamentRoute &&
            game.endReason === 'stopped' &&
            countedResult(tournamentRoute, game.id)}
          {chart?.({ onPick: replayFrom })}
        </Ending>
      )}
    </div>
  );
}
