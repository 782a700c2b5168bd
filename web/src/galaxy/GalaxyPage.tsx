import { useEffect, useState } from 'react';
import { type Focus, hrefOf, navigate, type Route } from '../app/routes.js';
import { GameFrame } from '../game/GameFrame.js';
import { useOpened } from '../game/useOpened.js';
import { useReplay } from '../game/useReplay.js';
import { useStore } from '../ui/Store.js';
import { Waiting } from '../ui/Waiting.js';
import { Clock } from './Clock.js';
import { GalaxyTable } from './GalaxyTable.js';
import { StarMap } from './map/StarMap.js';
import { Materials } from './Materials.js';
import { announce, planetIdOf, TOPICS } from './news.js';
import { OrderDialog } from './orders/OrderDialog.js';
import { Panel } from './panel/Panel.js';
import { MANUAL, outcomeOf } from './texts.js';
import { type Bridge, BridgeContext, type Draft } from './useBridge.js';

const WHOLE_GALAXY: Focus = { level: 'galaxy' };
/** A replay of any length runs in about this many strides. */
const REPLAY_STRIDES = 200;

interface Props {
  id: string;
  watchKey?: string;
  focus?: Focus;
}

export function GalaxyPage({ id, watchKey, focus = WHOLE_GALAXY }: Props) {
  const { data, error } = useOpened([id, watchKey], () => GalaxyTable.open(id, watchKey));
  return data ? <War table={data} focus={focus} /> : <Waiting error={error} />;
}

function routeTo({ live: { seat } }: GalaxyTable, focus: Focus): Route {
  return { page: 'galaxy', id: seat.id, watchKey: seat.watchKey, focus };
}

function planetLink(table: GalaxyTable, id: string | undefined): string | undefined {
  return id && hrefOf(routeTo(table, { level: 'planet', id }));
}

function War({ table, focus }: { table: GalaxyTable; focus: Focus }) {
  const { live } = table;
  const current = useStore(live.game);
  const replay = useReplay(current.id, live.read);
  const [draft, compose] = useState<Draft | null>(null);
  useEffect(
    () => live.follow({ report: (news) => announce(news, planetLink(table, planetIdOf(news))) }),
    [live, table],
  );

  const present = replay.at === null;
  const bridge: Bridge = {
    table,
    galaxy: replay.past ?? current,
    present,
    commanding: present && current.status === 'playing' && !live.seat.watching,
    focus,
    hrefTo: (to) => hrefOf(routeTo(table, to)),
    go: (to, options) => navigate(routeTo(table, to), options),
    compose,
  };
  const stride = Math.ceil(current.cycle / REPLAY_STRIDES);

  return (
    <BridgeContext value={bridge}>
      <GameFrame
        live={live}
        replay={replay}
        timeline={{ unit: 'Cycle', now: current.cycle, stride, strideMs: 120 }}
        manual={MANUAL}
        reports={{ topics: TOPICS, hrefOf: (report) => planetLink(table, planetIdOf(report)) }}
        outcome={outcomeOf(current)}
        instruments={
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
        {draft && bridge.commanding && <OrderDialog draft={draft} />}
      </GameFrame>
    </BridgeContext>
  );
}
