// Decides where the camera looks: it follows the growing board, and closes in while a spot is to be chosen.
import type { Square } from "../../rules/types.ts";
import type { Camera } from "./camera.ts";
import type { BoardProps } from "./props.ts";
import { type Bounds, boundsOf, pointOf, squareKey } from "./squares.ts";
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
/** So many spots fit on a phone's screen at once, wherever they lie. */
const FEW_SPOTS = 16;
/** Pixels kept free around the preview, for spots that fan out and controls that are pinned to it. */
const ELBOW_ROOM = 64;

const centreOf = (square: Square): Square => pointOf({ x: square.x, y: square.y }, new Map());

/** Everything that fitting shows, in tiles. */
export function extentOf(props: BoardProps): Bounds {
  const { tiles, squares = [], deadSquares = [], highlights = [], preview, ghost } = props;
  // The ring of squares around the board is always kept, so that the view holds still from turn to turn.
  if (!props.diagram) return boundsOf(tiles, 1.1);
  const open = highlights.flatMap(({ openSquares = [] }) => openSquares);
  const loose = [preview, ghost?.tile].filter((tile) => tile !== undefined);
  return boundsOf([...tiles, ...squares, ...deadSquares, ...open, ...loose], 0.08);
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
    const subject =
      props.preview ?? (props.spots?.length ? props.tiles.at(-1) : props.dragonSteps?.[0] && props.dragon);
    const spotted = props.spots?.length ? boundsOf(props.spots, 0.3) : undefined;
    const [reframed, grown, moved] = [
      this.changed("frame", this.frame()),
      this.changed("extent", extentOf(props)),
      this.changed("subject", [subject && squareKey(subject), spotted, Boolean(props.squares?.length)]),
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
    if (subject) view = this.attending(view, subject, spotted);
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

  /** Pans to a point, with a tile's breadth to spare, unless it is in plain view. */
  reveal(point: Square): void {
    const { view } = this.camera;
    if (this.props.diagram || this.inView(view, point)) return;
    this.camera.glideTo(showing(view, point, view.size * 1.5, this.frame()));
  }

  /** Shows the square at which a choice is to be made, or all the tiles that have spots. */
  private attending(view: View, subject: Square, spotted?: Bounds): View {
    const { spots = [], dragonSteps = [] } = this.props;
    const scattered = spots.some((spot) => squareKey(spot) !== squareKey(subject));
    if (spotted && scattered && spots.length <= FEW_SPOTS) {
      if (spots.every((spot) => this.inView(view, centreOf(spot)))) return view;
      this.beforeCloseUp ??= view;
      return fitted(spotted, this.frame(), SMALLEST_TILE, view.size);
    }
    let closer = view;
    if (spotted && view.size < CRAMPED) {
      this.beforeCloseUp ??= view;
      closer = resized(view, scattered ? CRAMPED : CLOSE_UP, projected(view, centreOf(subject)));
    }
    const around = dragonSteps.length > 0 ? closer.size * 1.5 : closer.size / 2 + ELBOW_ROOM;
    return showing(closer, centreOf(subject), around, this.frame());
  }

  private inView(view: View, point: Square): boolean {
    const { x, y } = showing(view, point, view.size / 2, this.frame());
    return Math.hypot(x - view.x, y - view.y) < 1;
  }

  private followed(current: View): View {
    const { onSquare, squares = [], tiles } = this.props;
    const whole = fitted(extentOf(this.props), this.frame(), SMALLEST_TILE, LARGEST_FITTED);
    if (this.following === "whole" || !onSquare || whole.size >= TOUCH_TARGET) return whole;
    const playable = fitted(extentOf(this.props), this.frame(), TOUCH_TARGET, TOUCH_TARGET);
    const start = current.size === TOUCH_TARGET ? current : playable;
    const view = showing(start, centreOf(tiles.at(-1) ?? { x: 0, y: 0 }), TOUCH_TARGET * 1.5, this.frame());
    const noneInView = squares.length > 0 && !squares.some((square) => this.inView(view, centreOf(square)));
    return noneInView ? showing(view, centreOf(squares[0]), TOUCH_TARGET, this.frame()) : view;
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
