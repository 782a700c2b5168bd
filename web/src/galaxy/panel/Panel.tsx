import { useLayoutEffect, useRef } from 'react';
import { Icon } from '../../ui/Icon.js';
import { placeOf } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { Coach } from './Coach.js';
import { GalaxyOverview } from './GalaxyOverview.js';
import { Lobby } from './Lobby.js';
import { PlanetDetails } from './PlanetDetails.js';
import { SystemOverview } from './SystemOverview.js';
import { useOrderKeys } from './useOrderKeys.js';
import { useTravelKeys } from './useTravelKeys.js';

/** The figures and the orders for whatever the map shows. */
export function Panel() {
  const { galaxy, focus, hrefTo } = useBridge();
  const { system, planet } = placeOf(galaxy, focus);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [focus]);
  useTravelKeys();
  useOrderKeys();

  return (
    <section ref={panel} className="panel" aria-label="Command panel" tabIndex={0}>
      <nav className="trail" aria-label="Screens">
        {system && (
          <>
            <a href={hrefTo({ level: 'galaxy' })}>Galaxy</a>
            <Icon name="right" />
          </>
        )}
        {system && planet && (
          <>
            <a className="clipped" href={hrefTo({ level: 'system', id: system.id })}>
              {system.name}
            </a>
            <Icon name="right" />
          </>
        )}
        <h2 aria-live="polite">{(planet ?? system)?.name ?? 'Galaxy'}</h2>
      </nav>
      <Lobby />
      {planet ? (
        <PlanetDetails planet={planet} />
      ) : system ? (
        <SystemOverview system={system} />
      ) : (
        <GalaxyOverview />
      )}
      <Coach />
    </section>
  );
}
