import { type ReactNode, useState } from 'react';
import type { Game } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { useStore } from '../ui/Store.js';
import { useKeys } from '../ui/useKeys.js';
import { Waiting } from '../ui/Waiting.js';
import { Ending, type Outcome } from './Ending.js';
import { GameMenu } from './GameMenu.js';
import { Help, type Manual } from './Help.js';
import type { LiveGame } from './LiveGame.js';
import { ReplayBar, type Timeline } from './ReplayBar.js';
import { Reports, type ReportStyle } from './Reports.js';
import type { Replay } from './useReplay.js';

interface Props<G extends Game> {
  live: LiveGame<G>;
  replay: Replay;
  timeline: Timeline;
  manual: Manual;
  reports: ReportStyle;
  outcome: Outcome | null;
  /** Figures and controls that stay in view, in the top bar. */
  instruments: ReactNode;
  children: ReactNode;
}

/** What surrounds either game: the top bar, reports, menu, help, replay and ending. */
export function GameFrame<G extends Game>(props: Props<G>) {
  const { live, replay, timeline, outcome } = props;
  const { name } = useStore(live.game);
  const { lastSeq, readSeq } = useStore(live.feed);
  const lost = useStore(live.lost);
  const [open, setOpen] = useState<'reports' | 'menu' | 'help' | null>(null);
  const [endingSeen, setEndingSeen] = useState(false);
  const close = () => setOpen(null);
  const toggleReplay = () => replay.seek(replay.at === null ? timeline.now : null);
  const unread = lastSeq - readSeq;

  useKeys({
    r: () => setOpen('reports'),
    m: () => setOpen('menu'),
    '?': () => setOpen('help'),
    t: toggleReplay,
  });

  if (lost) return <Waiting error={lost} />;
  return (
    <div className="game">
      <title>{`${name} · Starmaze`}</title>
      <header className="top-bar">
        <div className="game-name">
          <a href="#/" aria-label="Launcher" title="Back to the launcher">
            <img src="emblem.svg" alt="" />
          </a>
          <h1>{name}</h1>
          {live.seat.watching && <span className="tag">Watching</span>}
          {outcome && <span className="tag">{outcome.verdict}</span>}
        </div>
        <div className="instruments">{props.instruments}</div>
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
      {props.children}
      {replay.at !== null && (
        <ReplayBar seat={live.seat} at={replay.at} replay={replay} timeline={timeline} />
      )}
      {open === 'reports' && (
        <Reports live={live} unit={timeline.unit} {...props.reports} onClose={close} />
      )}
      {open === 'menu' && <GameMenu live={live} onClose={close} />}
      {open === 'help' && <Help manual={props.manual} onClose={close} />}
      {outcome && !endingSeen && !open && replay.at === null && (
        <Ending
          outcome={outcome}
          onClose={() => setEndingSeen(true)}
          onReplay={() => {
            setEndingSeen(true);
            replay.seek(0);
          }}
        />
      )}
    </div>
  );
}
