import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { Camera } from "./camera.ts";
import { Director } from "./director.ts";
import type { BoardProps } from "./props.ts";
import type { Bounds } from "./squares.ts";
import type { View } from "./view.ts";

type DivRef = RefObject<HTMLDivElement | null>;

interface CameraRig {
  surface: DivRef;
  table: DivRef;
  pins: DivRef;
  crew: RefObject<{ camera: Camera; director: Director } | null>;
  /** The side of a tile in pixels, as last laid out. It does not change during a gesture. */
  tileSize: number;
  /** What was in view when the camera last came to rest. */
  seen?: Bounds;
}

/** Keeps panning and zooming out of React's rendering. The three elements are for the caller to attach. */
export function useCamera(props: BoardProps): CameraRig {
  const surface: DivRef = useRef(null);
  const table: DivRef = useRef(null);
  const pins: DivRef = useRef(null);
  const crew: CameraRig["crew"] = useRef(null);
  const [tileSize, onLayOut] = useState(100);
  const [seen, setSeen] = useState<Bounds>();
  const fixed = Boolean(props.diagram);

  useLayoutEffect(() => {
    if (!surface.current || !table.current || !pins.current) return;
    const elements = { surface: surface.current, table: table.current, pins: pins.current };
    const onRest = ({ x, y, size }: View): void => {
      const { clientWidth, clientHeight } = elements.surface;
      setSeen({
        left: -x / size,
        top: -y / size,
        right: (clientWidth - x) / size,
        bottom: (clientHeight - y) / size,
      });
    };
    const camera = new Camera({ ...elements, onLayOut, onRest, onMovedByHand: () => director.letGo() }, fixed);
    const director: Director = new Director(camera, surface.current);
    const observer = new ResizeObserver(() => director.update());
    observer.observe(surface.current);
    crew.current = { camera, director };
    return () => {
      observer.disconnect();
      camera.release();
    };
  }, [fixed]);
  useLayoutEffect(() => crew.current?.director.update(props));

  return { surface, table, pins, crew, tileSize, seen };
}
