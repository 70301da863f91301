import { useEffect, useSyncExternalStore } from "react";
import { artStamp, loadArt, onArtLoaded, paintingsOf } from "./art/gallery.ts";

/** Fetches these expansions' paintings, and tells whether they are there to draw with. */
export function useArt(expansions: readonly string[]): boolean {
  useSyncExternalStore(onArtLoaded, () => artStamp(expansions));
  const missing = expansions.filter((name) => !paintingsOf(name)).join(" ");
  useEffect(() => {
    if (missing) void loadArt(missing.split(" "));
  }, [missing]);
  return !missing;
}
