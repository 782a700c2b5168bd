import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Focus } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { NoticeBoard } from '../../ui/NoticeBoard.js';
import { useStore } from '../../ui/Store.js';
import { useKeys } from '../../ui/useKeys.js';
import { type Size, useSize } from '../../ui/useSize.js';
import { ClockRequests } from '../ClockRequests.js';
import { useGalaxy } from '../GalaxyContext.js';
import { LastCycleNote } from '../LastCycleNote.js';
import { Camera } from './Camera.js';
import { MapLayout } from './MapLayout.js';
import { MapDefs } from './Globe.js';
import { Legend } from './Legend.js';
import { MapScene } from './MapScene.js';

const ZOOM_STEP = 1.7;
const PAN_STEP = 120;

/** The galaxy, system and planet screens are one map at three levels of zoom (G40). */
export function StarMap() {
  const [size, ref] = useSize();
  return (
    <div className="map-frame">
      <Legend />
      <div className="star-map" ref={ref}>
        {size && size.height > 0 && <Viewport size={size} />}
        <div className="map-messages">
          <LastCycleNote />
          <ClockRequests />
          <NoticeBoard />
        </div>
      </div>
    </div>
  );
}

function Viewport({ size }: { size: Size }) {
  const { galaxy, focus, go } = useGalaxy();
  // Stars and planets never move, so the layout needs only the first state.
  const [geometry] = useState(galaxy);
  const layout = useMemo(() => new MapLayout(geometry, size), [geometry, size]);
  const [camera] = useState(() => new Camera(layout, focus));
  const view = useStore(camera.view);
  const svg = useRef<SVGSVGElement>(null);

  const onFocus = useEffectEvent((reached: Focus) => go(reached, { replace: true }));
  useEffect(() => (svg.current ? camera.attach(svg.current, onFocus) : undefined), [camera]);
  useLayoutEffect(() => camera.fit(layout), [camera, layout]);
  useEffect(() => camera.flyTo(focus), [camera, focus]);

  const zoomIn = () => camera.zoomBy(ZOOM_STEP);
  const zoomOut = () => camera.zoomBy(1 / ZOOM_STEP);
  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    ArrowLeft: () => camera.panBy(-PAN_STEP, 0),
    ArrowRight: () => camera.panBy(PAN_STEP, 0),
    ArrowUp: () => camera.panBy(0, -PAN_STEP),
    ArrowDown: () => camera.panBy(0, PAN_STEP),
  });

  return (
    <>
      <svg ref={svg} role="img" aria-label="Star map. The command panel lists all that it shows.">
        <MapDefs />
        <MapScene layout={layout} view={view} />
      </svg>
      <div className="zoom">
        <Button icon="plus" label="Zoom in" repeatable hint="+" onClick={zoomIn} />
        <Button icon="minus" label="Zoom out" repeatable hint="-" onClick={zoomOut} />
      </div>
    </>
  );
}
