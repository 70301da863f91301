// Pans and zooms the table. A gesture only changes the transform of one layer, which the browser moves without
// drawing anything again; when it ends, the table is laid out afresh at its new size, and is sharp again.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { postponeBitmaps } from "./bitmaps.ts";
import { LARGEST_TILE, resized, SMALLEST_TILE, type View } from "./view.ts";

/** A tap that slips by no more than this many pixels is still a tap. */
const CLICK_DISTANCE = 6;
/** How far a gesture may shrink the layer before it is laid out again, which bounds the memory that it takes. */
const LEAST_SCALE = 0.3;

interface CameraParts {
  /** Takes the gestures. */
  surface: HTMLElement;
  table: HTMLElement;
  /** Is told the view through CSS variables. */
  pins: HTMLElement;
  onLayOut(size: number): void;
  onRest(view: View): void;
  onMovedByHand(): void;
}

export class Camera {
  view: View = { x: 0, y: 0, size: 1 };
  private laidOut = 0;
  private glide?: Animation;
  private held?: Animation;
  private readonly gestures = zoom<HTMLElement, unknown>();
  private readonly parts: CameraParts;

  constructor(parts: CameraParts, fixed: boolean) {
    this.parts = parts;
    let before = this.view;
    this.gestures
      .clickDistance(CLICK_DISTANCE)
      .scaleExtent([SMALLEST_TILE, LARGEST_TILE])
      .on("start", () => {
        before = this.view;
      })
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.view = { x, y, size: k };
        this.glide?.cancel();
        if (sourceEvent) this.hold();
        else this.letGo();
        if (!sourceEvent || k < this.laidOut * LEAST_SCALE) this.layOut();
        this.draw();
        const slipped = Math.hypot(x - before.x, y - before.y) <= CLICK_DISTANCE && k === before.size;
        if (sourceEvent && !slipped) parts.onMovedByHand();
      })
      .on("end", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const ended = this.view;
        // On a slow device one long frame looks like the wheel's end, and laying out would make the next one long too.
        if (sourceEvent) requestAnimationFrame(() => requestAnimationFrame(() => this.view === ended && this.rest()));
        else parts.onRest(ended);
      });
    if (!fixed) select(parts.surface).call(this.gestures).on("dblclick.zoom", null);
  }

  jumpTo({ x, y, size }: View): void {
    this.gestures.transform(select(this.parts.surface), zoomIdentity.translate(x, y).scale(size));
  }

  glideTo(view: View): void {
    const { x, y, size } = this.view;
    if (Math.hypot(view.x - x, view.y - y) < 1 && view.size === size) return;
    const { table } = this.parts;
    // An earlier glide may be under way, so start from what is on screen.
    const shown = new DOMMatrix(getComputedStyle(table).transform).scale(this.laidOut / view.size);
    this.jumpTo(view);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.glide = table.animate([{ transform: `${shown}`, offset: 0 }], { duration: 320, easing: "ease-out" });
  }

  release(): void {
    select(this.parts.surface).on(".zoom", null);
  }

  /**
   * An animation that does nothing, for as long as a hand moves the table. Without one, Chromium sorts everything on
   * the table into layers again at each frame, which takes three quarters of the frame's work.
   */
  private hold(): void {
    postponeBitmaps();
    this.held ??= this.parts.table.animate({ transform: ["none", "none"] }, { duration: 1, composite: "add" });
    this.held.pause();
  }

  private letGo(): void {
    this.held?.cancel();
    this.held = undefined;
  }

  private rest(): void {
    this.letGo();
    const { surface, onRest } = this.parts;
    const middle = { x: surface.clientWidth / 2, y: surface.clientHeight / 2 };
    if (this.view.size === this.laidOut) onRest(this.view);
    else this.jumpTo(resized(this.view, this.view.size, middle));
  }

  private layOut(): void {
    this.laidOut = Math.round(this.view.size);
    this.parts.table.style.width = this.parts.table.style.height = `${this.laidOut}px`;
    this.parts.onLayOut(this.laidOut);
  }

  private draw(): void {
    const { table, pins } = this.parts;
    const [x, y] = [this.view.x, this.view.y].map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
    table.style.transform = `translate(${x}px, ${y}px) scale(${this.view.size / this.laidOut})`;
    pins.style.cssText = `--x: ${x}px; --y: ${y}px; --tile: ${this.view.size}px`;
  }
}
