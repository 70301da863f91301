// Decides where the camera looks: it follows the growing board, and shows whatever is to be chosen from.
import type { Square } from "../../rules/types.ts";
import type { Camera } from "./camera.ts";
import { type Disc, holding } from "./framing.ts";
import type { BoardProps } from "./props.ts";
import { anchorKey, type Bounds, boundsOf, bySquare, squareKey } from "./squares.ts";
import { markerCentresOf } from "./target-list.ts";
import {
  fitted,
  LARGEST_TILE,
  middleOf,
  projected,
  resized,
  SMALLEST_TILE,
  showing,
  TOUCH_TARGET,
  type View,
} from "./view.ts";

const LARGEST_FITTED = 150;
/** On a tile smaller than this, the spots would lie far from their segments. */
const CRAMPED = 76;
const CLOSE_UP = 124;
/** Pixels kept free around the preview, for spots that fan out and controls that are pinned to it. */
const ELBOW_ROOM = 64;

const centreOf = ({ x, y }: Square): Square => ({ x: x + 0.5, y: y + 0.5 });

/** Everything that fitting shows, in tiles. */
export function extentOf(props: BoardProps): Bounds {
  const { tiles, squares = [], deadSquares = [], highlights = [], preview, ghosts = [], marks = [] } = props;
  // The ring of squares around the board is always kept, so that the view holds still from turn to turn.
  if (!props.diagram) return boundsOf(tiles, 1.1);
  const open = highlights.flatMap(({ openSquares = [] }) => openSquares);
  const loose = [preview, ...ghosts.map(({ tile }) => tile)].filter((tile) => tile !== undefined);
  return boundsOf([...tiles, ...squares, ...deadSquares, ...marks, ...open, ...loose], 0.08);
}

export class Director {
  /** `playable` follows the board only as long as its squares stay big enough for a finger. */
  private following: "playable" | "whole" | "nothing" = "playable";
  private beforeCloseUp?: View;
  private readonly seen = new Map<string, string>();
  private props: BoardProps = { label: "", tiles: [] };
  private readonly camera: Camera;
  private readonly box: HTMLElement;

  constructor(camera: Camera, box: HTMLElement) {
    this.camera = camera;
    this.box = box;
  }

  /** Reacts to what differs from the last call. */
  update(props = this.props): void {
    this.props = props;
    const first = this.seen.size === 0;
    const { preview, choices = [], keepInView = [], squares = [], spotlight = [] } = props;
    const wanted = [...(preview ? [squareKey(preview)] : []), ...choices.map(anchorKey), ...keepInView.map(squareKey)];
    const subject = wanted.length > 0;
    const [reframed, grown, moved] = [
      this.changed("frame", this.frame()),
      this.changed("extent", extentOf(props)),
      this.changed("subject", [wanted, !subject && [squares, spotlight].map((list) => list.map(squareKey))]),
    ];
    if (!reframed && !grown && !moved) return;
    if (props.diagram) {
      this.camera.jumpTo(fitted(extentOf(props), this.frame(), SMALLEST_TILE, LARGEST_TILE));
      return;
    }

    let view = this.camera.view;
    if (!subject && this.beforeCloseUp) [view, this.beforeCloseUp] = [this.beforeCloseUp, undefined];
    if (this.following !== "nothing" && !this.beforeCloseUp && (reframed || grown || !subject)) {
      view = this.followed(view);
    }
    if (subject) view = this.attending(view);
    else if (moved) view = this.showingSquares(view);
    if (first) this.camera.jumpTo(view);
    else this.camera.glideTo(view);
  }

  letGo(): void {
    this.following = "nothing";
    this.beforeCloseUp = undefined;
  }

  fit(): void {
    this.following = "whole";
    this.beforeCloseUp = undefined;
    this.camera.glideTo(this.followed(this.camera.view));
  }

  zoomBy(factor: number): void {
    const { view } = this.camera;
    this.letGo();
    this.camera.glideTo(resized(view, view.size * factor, middleOf(this.frame())));
  }

  /** Moves to points, with a tile's breadth to spare if there is room, unless they are in plain view. */
  reveal(points: readonly Square[]): void {
    const { view } = this.camera;
    if (this.props.diagram || points.every((point) => this.inView(view, point))) return;
    const discs = (size: number): Disc[] => points.map((point) => ({ ...point, radius: size / 2 }));
    const held = holding(view, discs, this.frame());
    this.camera.glideTo(points.length > 1 ? held : showing(held, points[0], held.size * 1.5, this.frame()));
  }

  /** Shows the preview and every choice; from closer, if the spots of one tile would crowd each other. */
  private attending(view: View): View {
    const { preview, choices = [], keepInView = [] } = this.props;
    const tiles = bySquare([...this.props.tiles, preview]);
    const focus = preview ?? choices[0] ?? keepInView[0];
    const onOneTile = choices.length > 0 && choices.every((at) => at.corner || squareKey(at) === squareKey(focus));
    const least = onOneTile && choices.some(({ spot }) => spot) ? CLOSE_UP : CRAMPED;
    const cramped = choices.length > 0 && view.size < (choices.some(({ spot }) => spot) ? CRAMPED : TOUCH_TARGET);
    const closer = cramped ? resized(view, least, projected(view, centreOf(focus))) : view;
    const whole = [...(preview ? [preview] : []), ...choices.filter(({ corner }) => !corner), ...keepInView];
    const discs = (size: number): Disc[] => [
      ...whole.map((square) => ({ ...centreOf(square), radius: size / 2 })),
      ...markerCentresOf(choices, tiles, size).flatMap((at) => (at ? [{ ...at, radius: TOUCH_TARGET / 2 }] : [])),
    ];
    const roomy = showing(closer, centreOf(focus), closer.size / 2 + ELBOW_ROOM, this.frame());
    const shown = holding(roomy, discs, this.frame());
    if (shown.size !== view.size) this.beforeCloseUp ??= view;
    return shown;
  }

  /** Shows all the squares for a tile if they fit at this size, and otherwise makes sure of one. */
  private showingSquares(view: View): View {
    const centres = (this.props.squares ?? []).map(centreOf);
    if (centres.length === 0) return view;
    const all = holding(view, (size) => centres.map((centre) => ({ ...centre, radius: size / 2 })), this.frame());
    if (all.size === view.size) return all;
    return centres.some((centre) => this.inView(view, centre))
      ? view
      : showing(view, centres[0], view.size, this.frame());
  }

  private inView(view: View, point: Square): boolean {
    const { x, y } = showing(view, point, view.size / 2, this.frame());
    return Math.hypot(x - view.x, y - view.y) < 1;
  }

  private followed(current: View): View {
    const { onSquare, tiles, spotlight = [] } = this.props;
    const whole = fitted(extentOf(this.props), this.frame(), SMALLEST_TILE, LARGEST_FITTED);
    if (this.following === "whole" || whole.size >= TOUCH_TARGET) return whole;
    const playable = fitted(extentOf(this.props), this.frame(), TOUCH_TARGET, TOUCH_TARGET);
    const start = current.size === TOUCH_TARGET ? current : playable;
    if (spotlight.length > 0) {
      const withNeighbours = (size: number): Disc[] => spotlight.map((at) => ({ ...centreOf(at), radius: size * 1.2 }));
      const lit = holding(start, withNeighbours, this.frame());
      return lit.size > whole.size ? lit : whole;
    }
    if (!onSquare) return whole;
    return this.showingSquares(
      showing(start, centreOf(tiles.at(-1) ?? { x: 0, y: 0 }), TOUCH_TARGET * 1.5, this.frame()),
    );
  }

  private frame(): Bounds {
    const { top = 0, right = 0, bottom = 0, left = 0 } = this.props.inset ?? {};
    return { left, top, right: this.box.clientWidth - right, bottom: this.box.clientHeight - bottom };
  }

  private changed(name: string, value: unknown): boolean {
    const before = this.seen.get(name);
    return this.seen.set(name, JSON.stringify(value)).get(name) !== before;
  }
}
