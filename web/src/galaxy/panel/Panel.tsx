import { useLayoutEffect, useRef } from 'react';
import { Icon } from '../../ui/Icon.js';
import { placeOf, playerName } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { AdviceBox } from './AdviceBox.js';
import { GalaxyOverview } from './GalaxyOverview.js';
import { Lobby } from './Lobby.js';
import { PlanetDetails } from './PlanetDetails.js';
import { SystemOverview } from './SystemOverview.js';
import { useOrderKeys } from './useOrderKeys.js';
import { useNavigationKeys } from './useNavigationKeys.js';

/** The side panel, with details and order buttons for the place that the map shows. */
export function Panel() {
  const { session, galaxy, focus, hrefTo } = useGalaxy();
  const { system, planet } = placeOf(galaxy, focus);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [focus]);
  useNavigationKeys();
  useOrderKeys();

  return (
    <section ref={panel} className="panel" aria-label="Command panel" tabIndex={0}>
      <nav className="breadcrumbs" aria-label="Screens">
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
      {session.live.seat.watching && !system && (
        <small>
          You see the war as {playerName(galaxy.players, galaxy.you)} does, so “you” means them.
        </small>
      )}
      {planet ? (
        <PlanetDetails planet={planet} />
      ) : system ? (
        <SystemOverview system={system} />
      ) : (
        <GalaxyOverview />
      )}
      <AdviceBox />
    </section>
  );
}
