declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in a matching of the greatest weight, or -1. It ends at the last vertex that has an edge. */
  export default function blossom(edges: [from: number, to: number, weight: number][], largest?: boolean): number[];
}
