import { select, type Selection } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, zoom, type ZoomTransform } from 'd3-zoom';
import type { Focus } from '../../app/routes.js';
import { Store } from '../../ui/Store.js';
import type { Chart } from './Chart.js';

const FLIGHT_MS = 650;
const NUDGE_MS = 180;

const keyOf = (focus: Focus) => (focus.level === 'galaxy' ? '' : `${focus.level} ${focus.id}`);

/** Zoom and pan, both ways: a new address flies the camera, and moving it changes the address. */
export class Camera {
  readonly view: Store<ZoomTransform>;
  private readonly behaviour = zoom<SVGSVGElement, unknown>().clickDistance(4);
  private surface: Selection<SVGSVGElement, unknown, null, undefined> | undefined;
  private movedByHand = false;

  constructor(
    private chart: Chart,
    private focus: Focus,
  ) {
    this.view = new Store(chart.frame(focus));
  }

  attach(svg: SVGSVGElement, onFocus: (focus: Focus) => void): () => void {
    this.behaviour
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        this.movedByHand ||= sourceEvent !== null;
        this.view.set(transform);
      })
      .on('end', () => {
        const focus = this.chart.focusOf(this.view.get());
        if (this.movedByHand && keyOf(focus) !== keyOf(this.focus)) onFocus((this.focus = focus));
      });
    const surface = (this.surface = select(svg).call(this.behaviour).on('dblclick.zoom', null));
    this.fit(this.chart);
    return () => surface.interrupt().on('.zoom', null);
  }

  /** Takes a new window size. */
  fit(chart: Chart): void {
    this.chart = chart;
    this.behaviour.scaleExtent(chart.scaleExtent);
    if (this.surface && !this.movedByHand) {
      this.behaviour.transform(this.surface, chart.frame(this.focus));
    }
  }

  flyTo(focus: Focus): void {
    // The address that `onFocus` has just set must not pull the camera out of the player's hand.
    if (focus === this.focus) return;
    this.focus = focus;
    this.movedByHand = false;
    const flight = this.glide(FLIGHT_MS);
    if (flight) this.behaviour.transform(flight, this.chart.frame(focus));
  }

  zoomBy(factor: number): void {
    const nudge = this.nudge();
    if (nudge) this.behaviour.scaleBy(nudge, factor);
  }

  panBy(x: number, y: number): void {
    const { k } = this.view.get();
    const nudge = this.nudge();
    if (nudge) this.behaviour.translateBy(nudge, -x / k, -y / k);
  }

  private nudge() {
    this.movedByHand = true;
    return this.glide(NUDGE_MS)?.ease((t) => t * (2 - t));
  }

  private glide(ms: number) {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return this.surface?.transition().duration(still ? 0 : ms);
  }
}
