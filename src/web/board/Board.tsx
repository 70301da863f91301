import "./board.css";
import {
  type JSX,
  type KeyboardEvent,
  type MouseEvent,
  useDeferredValue,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";
import type { Square } from "../../rules/types.ts";
import { extentOf } from "./director.ts";
import { Fields } from "./Fields.tsx";
import { Ghosts } from "./Ghosts.tsx";
import { Highlights } from "./Highlights.tsx";
import { Markings } from "./Markings.tsx";
import { Pieces } from "./Pieces.tsx";
import { Pins } from "./Pins.tsx";
import type { Anchor, BoardHandle, BoardProps } from "./props.ts";
import { bySquare, pointOf, positionAt, squareKey } from "./squares.ts";
import { Targets } from "./Targets.tsx";
import { Tile, Tiles } from "./Tiles.tsx";
import { markerCentresOf, type Target, targetsOf } from "./target-list.ts";
import { useCamera } from "./useCamera.ts";
import { useDoubleClickGuard } from "./useDoubleClickGuard.ts";
import { useGroundwork } from "./useGroundwork.ts";
import { useInspection } from "./useInspection.ts";
import { useLook } from "./useLook.ts";
import { projected } from "./view.ts";

const ZOOM_STEP = 1.4;
const ZOOM_KEYS: Partial<Record<string, "zoomIn" | "zoomOut" | "fit">> = {
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  "0": "fit",
};

export function Board(props: BoardProps): JSX.Element {
  const { preview, choices, diagram, townNames, keyHelp } = props;
  const { surface, table, pins, crew, tileSize, seen } = useCamera(props);
  const helpId = useId();
  const tiles = useMemo(() => bySquare([...props.tiles, preview]), [props.tiles, preview]);
  const look = useLook(tileSize);
  // Every tile chooses its bitmap again after a zoom, which can be done between frames.
  const shown = useDeferredValue(useMemo(() => ({ tileSize, look, seen }), [tileSize, look, seen]));
  const measured = useGroundwork(props, tiles);
  const markers = useMemo(() => markerCentresOf(choices ?? [], tiles, tileSize), [choices, tiles, tileSize]);
  const targets = targetsOf(props, markers);
  const [pointed, setPointed] = useState<Target>();
  const pointedAt = targets.find(({ key }) => key === pointed?.key);

  /** The view, measured from the corner of the window. */
  function viewInWindow(): { x: number; y: number; size: number } {
    const { x = 0, y = 0, size = 1 } = crew.current?.camera.view ?? {};
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
    return { x: x + left, y: y + top, size };
  }

  function pointUnder({ clientX, clientY }: MouseEvent): Square {
    const { x, y, size } = viewInWindow();
    return { x: (clientX - x) / size, y: (clientY - y) / size };
  }

  const revealPoint = (point: Square): void => crew.current?.director.reveal([point]);
  const handle: BoardHandle = {
    fit: () => crew.current?.director.fit(),
    zoomIn: () => crew.current?.director.zoomBy(ZOOM_STEP),
    zoomOut: () => crew.current?.director.zoomBy(1 / ZOOM_STEP),
    reveal: (squares) =>
      crew.current?.director.reveal([squares].flat().map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }))),
    toScreen: (at: Anchor) => projected(viewInWindow(), pointOf(at, tiles)),
    focus: () => (table.current?.querySelector("button") ?? surface.current)?.focus({ preventScroll: true }),
  };
  useImperativeHandle(props.ref, () => handle);
  const { cursor, handlers, pointAtOffer } = useInspection(props, tiles, pointUnder, handle.reveal);
  const guardClick = useDoubleClickGuard();

  // When the button with the focus goes away, the focus stays on the board, and moves on to the next offer.
  const focusedBefore = surface.current?.contains(document.activeElement) ? document.activeElement : null;
  const wasWaiting = focusedBefore === surface.current && !table.current?.querySelector("button") && !cursor;
  useLayoutEffect(() => {
    const dropped = focusedBefore && document.activeElement === document.body;
    if (dropped || (focusedBefore && wasWaiting && targets.length > 0)) handle.focus();
  });

  function zoomByKey(event: KeyboardEvent): void {
    const action = ZOOM_KEYS[event.key];
    if (!action || diagram || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    handle[action]();
  }

  const lit = [pointedAt?.choice, cursor].flatMap((at) =>
    at?.spot ? [{ places: [{ ...at, spot: at.spot }], colour: "#fff" }] : [],
  );
  const walkable = !diagram || Boolean(props.onInspect);
  const extent = extentOf(props);
  return (
    <div
      className={`board ${diagram ? "board-diagram" : ""} ${props.className ?? ""}`}
      style={diagram ? { aspectRatio: (extent.right - extent.left) / (extent.bottom - extent.top) } : undefined}
      onClickCapture={guardClick}
    >
      <div
        ref={surface}
        className="board-surface"
        {...{ role: walkable ? "application" : targets.length > 0 ? "group" : "img", "aria-label": props.label }}
        aria-describedby={keyHelp && helpId}
        tabIndex={walkable ? 0 : undefined}
        onKeyDownCapture={zoomByKey}
        {...(walkable && handlers)}
      >
        <div ref={table} className="board-table">
          <Tiles tiles={props.tiles} townNames={townNames} {...shown} />
          {measured && <Fields fields={props.fields} colours={props.colours} tiles={tiles} />}
          <Markings scene={props} />
          {preview && (
            <Tile
              key={`${squareKey(preview)} ${preview.rotation}`}
              {...preview}
              state="preview"
              look={look}
              town={townNames?.[preview.tile]}
            />
          )}
          <Highlights highlights={[...(props.highlights ?? []), ...lit]} tiles={tiles} townNames={townNames} />
          <Ghosts ghosts={props.ghosts} look={look} townNames={townNames} />
          {cursor && <div className="board-cursor" style={positionAt(cursor)} />}
          {measured && <Pieces scene={props} tiles={tiles} />}
          <Targets
            {...props}
            targets={targets}
            tiles={tiles}
            tileSize={tileSize}
            onPoint={setPointed}
            onKeyboardAt={pointAtOffer}
            reveal={revealPoint}
          />
        </div>
      </div>
      <div ref={pins} className="board-pins">
        <Pins {...props} tiles={tiles} targets={targets} tileSize={tileSize} pointedAt={pointedAt} />
      </div>
      <p id={helpId} hidden>
        {keyHelp}
      </p>
    </div>
  );
}
