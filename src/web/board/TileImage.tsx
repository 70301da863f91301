import type { JSX } from "react";
import type { Rotation } from "../../rules/types.ts";
import { tileUrl } from "./art/tile.ts";
import type { TownNames } from "./props.ts";

interface TileImageProps {
  tile: string;
  rotation?: Rotation;
  /** Pixels, or any CSS length. Without it, the class decides. */
  size?: number | string;
  /** Without one, the image is hidden from screen readers. */
  label?: string;
  townNames?: TownNames;
  className?: string;
}

export function TileImage({ tile, rotation = 0, size, label = "", townNames, className }: TileImageProps): JSX.Element {
  return (
    <img
      src={tileUrl(tile, rotation, townNames?.[tile])}
      alt={label}
      className={className}
      style={{ width: size, height: size }}
      draggable={false}
    />
  );
}
