import { useSettings } from "../settings.ts";
import type { Look } from "./art/brush.ts";

/** On a tile of fewer pixels, sheep and battlements are only noise. */
const FINE_FROM = 72;

export function useLook(tileSize = FINE_FROM): Look {
  if (useSettings().tileSet === "plain") return "plain";
  return tileSize < FINE_FROM ? "coarse" : "fine";
}
