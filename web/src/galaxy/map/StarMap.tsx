import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Focus } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { useStore } from '../../ui/Store.js';
import { useKeys } from '../../ui/useKeys.js';
import { type Size, useSize } from '../../ui/useSize.js';
import { useBridge } from '../useBridge.js';
import { Camera } from './Camera.js';
import { Chart } from './Chart.js';
import { MapDefs } from './Globe.js';
import { Legend } from './Legend.js';
import { Sky } from './Sky.js';

const ZOOM_STEP = 1.7;
const PAN_STEP = 120;

/** The galaxy, system and planet screens are one map, seen from three heights (G40). */
export function StarMap() {
  const [size, ref] = useSize();
  return (
    <div className="chart">
      <Legend />
      <div className="star-map" ref={ref}>
        {size && size.height > 0 && <Viewport size={size} />}
      </div>
    </div>
  );
}

function Viewport({ size }: { size: Size }) {
  const { galaxy, focus, go } = useBridge();
  // Stars and planets never move, so the first state's geometry serves for good.
  const [geometry] = useState(galaxy);
  const chart = useMemo(() => new Chart(geometry, size), [geometry, size]);
  const [camera] = useState(() => new Camera(chart, focus));
  const view = useStore(camera.view);
  const svg = useRef<SVGSVGElement>(null);

  const onFocus = useEffectEvent((reached: Focus) => go(reached, { replace: true }));
  useEffect(() => (svg.current ? camera.attach(svg.current, onFocus) : undefined), [camera]);
  useLayoutEffect(() => camera.fit(chart), [camera, chart]);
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
        <Sky chart={chart} view={view} />
      </svg>
      <div className="zoom">
        <Button icon="plus" label="Zoom in" hint="+" onClick={zoomIn} />
        <Button icon="minus" label="Zoom out" hint="-" onClick={zoomOut} />
      </div>
    </>
  );
}
