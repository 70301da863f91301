import type { JSX } from "react";
import type { Rotation } from "../../rules/types.ts";
import { ownersOfTile } from "./art/catalogue.ts";
import { tileUrl } from "./art/tile.ts";
import type { TownNames } from "./props.ts";
import { useArt } from "./useArt.ts";
import { useLook } from "./useLook.ts";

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

/** Holds the place of a tile whose paintings are on their way. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'/%3E";

export function TileImage({ tile, rotation = 0, size, label = "", townNames, className }: TileImageProps): JSX.Element {
  const loaded = useArt(ownersOfTile(tile));
  const look = useLook(typeof size === "number" ? size : undefined);
  return (
    <img
      src={loaded ? tileUrl(tile, rotation, townNames?.[tile], look) : BLANK}
      alt={label}
      className={className}
      style={{ width: size, height: size }}
      draggable={false}
    />
  );
}
