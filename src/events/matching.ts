import blossom from "edmonds-blossom-fixed";
import type { Pair } from "../protocol/events.ts";

/** As many pairs as can be made, and of all such choices the cheapest. Two items with no cost may not meet. */
export function cheapestPairs<T>(items: readonly T[], cost: (one: T, other: T) => number | undefined): Pair<T>[] {
  const edges: [number, number, number][] = [];
  let dearest = 0;
  for (let one = 0; one < items.length; one++) {
    for (let other = one + 1; other < items.length; other++) {
      const price = cost(items[one], items[other]);
      if (price === undefined) continue;
      edges.push([one, other, price]);
      dearest = Math.max(dearest, price);
    }
  }
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, index): Pair<T>[] => (mate > index ? [[items[index], items[mate]]] : []));
}
