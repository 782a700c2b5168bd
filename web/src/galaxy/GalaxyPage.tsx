import { useEffect, useState } from 'react';
import { type Focus, hrefOf, navigate, type Route } from '../app/routes.js';
import { useDebug } from '../game/debug/useDebug.js';
import { GameFrame } from '../game/GameFrame.js';
import { useSession } from '../game/useSession.js';
import { useReplay } from '../game/useReplay.js';
import { Checkbox } from '../ui/fields.js';
import { dismissAll, usePinnedNotice } from '../ui/notices.js';
import { useStore } from '../ui/Store.js';
import { Waiting } from '../ui/Waiting.js';
import { Clock } from './Clock.js';
import { GalaxySession } from './GalaxySession.js';
import { StarMap } from './map/StarMap.js';
import { Materials } from './Materials.js';
import { announce, LOSSES, planetIdOf, TOPICS } from './reports.js';
import { OrderDialog } from './orders/OrderDialog.js';
import { Panel } from './panel/Panel.js';
import { deadlineOf, hasEndedTurn } from './selectors.js';
import { galaxySettings, hasSecrets } from './settings.js';
import { manualFor, outcomeOf } from './texts.js';
import { threatToCapital } from './threats.js';
import { type Measure, WarChart } from './chart/WarChart.js';
import { type GalaxyContextValue, GalaxyContext, type OrderDraft } from './GalaxyContext.js';

const WHOLE_GALAXY: Focus = { level: 'galaxy' };
/** A running replay skips cycles, so that a war of any length takes about this many frames. */
const REPLAY_FRAMES = 200;

interface Props {
  id: string;
  watchKey?: string;
  focus?: Focus;
}

export function GalaxyPage({ id, watchKey, focus = WHOLE_GALAXY }: Props) {
  const { data, error } = useSession([id, watchKey], () => GalaxySession.open(id, watchKey));
  return data ? <GalaxyScreen session={data} focus={focus} /> : <Waiting error={error} />;
}

function routeTo({ live: { seat } }: GalaxySession, focus: Focus, at?: number): Route {
  return { page: 'game', kind: 'galaxies', id: seat.id, watchKey: seat.watchKey, focus, at };
}

/** Without `at` it leads to the present, as a notice should. */
function planetLink(
  session: GalaxySession,
  id: string | undefined,
  at?: number,
): string | undefined {
  return id && hrefOf(routeTo(session, { level: 'planet', id }, at));
}

function GalaxyScreen({ session, focus }: { session: GalaxySession; focus: Focus }) {
  const { live } = session;
  const current = useStore(live.game);
  const [fogLifted, setFogLifted] = useState(false);
  const [measure, setMeasure] = useState<Measure>('output');
  const isOver = current.status === 'finished';
  const canLiftFog = current.visibility === 'fog' && isOver;
  const seenBy = canLiftFog && !fogLifted ? current.you : undefined;
  const replay = useReplay([current.id, seenBy], current.cycle, (at) => session.readAt(at, seenBy));
  const at = replay.at ?? undefined;
  const galaxy = replay.past ?? current;
  const debug = useDebug(live, replay.at !== null, {
    at: galaxy.cycle,
    turnAt: galaxy.cycle - (galaxy.cycle % (current.clock.cyclesPerTurn ?? 1)),
    side: current.you,
  });
  const [draft, openOrder] = useState<OrderDraft | null>(null);
  useEffect(
    () =>
      live.follow({
        report(report) {
          if (live.game.get().status === 'finished') return;
          session.approaches.note(report);
          announce(report, planetLink(session, planetIdOf(report)));
        },
      }),
    [live, session],
  );
  // Once the war is over, its last warnings are of no use.
  useEffect(() => {
    if (isOver) dismissAll();
  }, [isOver]);

  const expected = useStore(session.approaches.expected);
  usePinnedNotice(
    live.seat.watching ? undefined : threatToCapital(current, expected),
    planetLink(session, current.factions[current.you].capitalId),
  );

  const present = replay.at === null;
  const shownAsSeenBy = present ? undefined : seenBy;
  const isPlaying = current.status === 'playing' && !live.seat.watching;
  const canOrder = isPlaying && present && !hasEndedTurn(current, current.you);
  // A draft is dropped with its turn, or its dialog would open again in the next one.
  if (draft && !canOrder) openOrder(null);
  const context: GalaxyContextValue = {
    session,
    galaxy,
    current,
    present,
    drawing: debug.entry?.debug,
    secrecy: isOver && !shownAsSeenBy ? 'open' : current.visibility,
    isPlaying,
    canOrder,
    focus,
    hrefTo: (to) => hrefOf(routeTo(session, to, at)),
    go: (to, options) => navigate(routeTo(session, to, at), options),
    openOrder,
  };
  const stride = Math.ceil(current.cycle / REPLAY_FRAMES);

  return (
    <GalaxyContext value={context}>
      <GameFrame
        live={live}
        replay={replay}
        debug={debug}
        timeline={{ unit: 'Cycle', now: current.cycle, stride, strideMs: 120, losses: LOSSES }}
        manual={manualFor(session.rules)}
        settings={galaxySettings(current)}
        lockedUntil={hasSecrets(current) ? 'this war has ended' : undefined}
        reports={{
          topics: TOPICS,
          hrefOf: (report) => planetLink(session, planetIdOf(report), at),
        }}
        outcome={outcomeOf(current, live.seat.watching)}
        chart={(props) => (
          <WarChart {...props} seenBy={shownAsSeenBy} measure={measure} onMeasure={setMeasure}>
            {canLiftFog && !present && (
              <Checkbox label="Lift the fog" value={fogLifted} onChange={setFogLifted} />
            )}
          </WarChart>
        )}
        deadline={deadlineOf(current, current.you)}
        indicators={
          <>
            <Materials />
            <Clock />
          </>
        }
      >
        <main className="galaxy">
          <StarMap />
          <Panel />
        </main>
        {draft && <OrderDialog draft={draft} />}
      </GameFrame>
    </GalaxyContext>
  );
}
