import { select, type Selection } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, zoom, type ZoomTransform } from 'd3-zoom';
import type { Focus } from '../../app/routes.js';
import { Store } from '../../ui/Store.js';
import type { MapLayout } from './MapLayout.js';

const FOCUS_CHANGE_MS = 650;
const KEY_STEP_MS = 180;

const keyOf = (focus: Focus) => (focus.level === 'galaxy' ? '' : `${focus.level} ${focus.id}`);

/** Keeps zoom and pan in step with the URL: each follows a change in the other. */
export class Camera {
  readonly view: Store<ZoomTransform>;
  private readonly behaviour = zoom<SVGSVGElement, unknown>().clickDistance(4);
  private surface: Selection<SVGSVGElement, unknown, null, undefined> | undefined;
  private movedByUser = false;

  constructor(
    private layout: MapLayout,
    private focus: Focus,
  ) {
    this.view = new Store(layout.frame(focus));
  }

  attach(svg: SVGSVGElement, onFocus: (focus: Focus) => void): () => void {
    this.behaviour
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        this.movedByUser ||= sourceEvent !== null;
        this.view.set(transform);
      })
      .on('end', () => {
        const focus = this.layout.focusOf(this.view.get());
        if (this.movedByUser && keyOf(focus) !== keyOf(this.focus)) onFocus((this.focus = focus));
      });
    const surface = (this.surface = select(svg).call(this.behaviour).on('dblclick.zoom', null));
    this.fit(this.layout);
    return () => surface.interrupt().on('.zoom', null);
  }

  /** Adapts the camera to a resized window. */
  fit(layout: MapLayout): void {
    this.layout = layout;
    this.behaviour.scaleExtent(layout.scaleExtent);
    if (this.surface && !this.movedByUser) {
      this.behaviour.transform(this.surface, layout.frame(this.focus));
    }
  }

  flyTo(focus: Focus): void {
    // This focus came from the player's own zooming, so the camera stays where they put it.
    if (focus === this.focus) return;
    this.focus = focus;
    this.movedByUser = false;
    const transition = this.animate(FOCUS_CHANGE_MS);
    if (transition) this.behaviour.transform(transition, this.layout.frame(focus));
  }

  zoomBy(factor: number): void {
    const transition = this.keyTransition();
    if (transition) this.behaviour.scaleBy(transition, factor);
  }

  panBy(x: number, y: number): void {
    const { k } = this.view.get();
    const transition = this.keyTransition();
    if (transition) this.behaviour.translateBy(transition, -x / k, -y / k);
  }

  private keyTransition() {
    this.movedByUser = true;
    return this.animate(KEY_STEP_MS)?.ease((t) => t * (2 - t));
  }

  private animate(ms: number) {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return this.surface?.transition().duration(still ? 0 : ms);
  }
}
