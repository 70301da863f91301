// A kind of tile, measured, with its marks placed and room found for a figure on each segment.
import { type TileKind, tileKind } from "../../../rules/tiles.ts";
import { distance, type Point } from "./geometry.ts";
import type { Plan } from "./ground.ts";
import { choose, type Mark, placeMarks, roadAnchor } from "./marks.ts";
import { memory } from "./memory.ts";
import { planOf } from "./plan.ts";
import { type Plot, survey } from "./survey.ts";

export interface Layout extends Plan {
  kind: TileKind;
  plots: Plot[];
  marks: Mark[];
  /** Where a figure stands, by segment. */
  anchors: Point[];
}

/** The mark that is all there is of a segment. */
export function markOfSegment({ kind, marks }: Pick<Layout, "kind" | "marks">, segment: number): Mark | undefined {
  return marks.find((mark) => mark.segment === segment && mark.name === kind.segments[segment].kind);
}

function middleOf(plots: Plot[]): Point {
  const mean = (axis: number): number => plots.reduce((sum, { at }) => sum + at[axis], 0) / plots.length;
  return [mean(0), mean(1)];
}

function layOut(kind: TileKind): Layout {
  const plan = planOf(kind.id);
  const plots = survey(kind, plan);
  const marks = placeMarks(kind, plan, plots);
  const anchors = kind.segments.map(({ kind: type }, segment): Point => {
    const mark = markOfSegment({ kind, marks }, segment);
    if (mark) return mark.at;
    if (type === "road") return roadAnchor(plan, plots, segment);
    const own = plots.filter((plot) => plot.segment === segment);
    if (plan.yard && (segment === plan.yard.segment || own.length === 0)) return plan.yard.at;
    const middle = middleOf(own);
    return choose(own, marks, 18, (at) => distance(at, middle)).at;
  });
  return { ...plan, kind, plots, marks, anchors };
}

const layouts = memory<Layout>();

export function layoutOf(tile: string): Layout {
  return layouts(tile, () => layOut(tileKind(tile)));
}
