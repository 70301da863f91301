// Moves and tiles in words, for logs and screen readers.
import { type Segment, tileKind, turnedEdges } from "../rules/tiles.ts";
import {
  FIGURE_KINDS,
  type FigureKind,
  type PlayedMove,
  type Rotation,
  type Side,
  type Square,
} from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";
import { cathedralName, itemName, listOf, rolePhrase, sideName, spotName, spotPhrase } from "./names.ts";

/** What a segment has besides its shape. A mark with a value, such as a kind of goods, goes by that value. */
function marksOn({ kind, edges, cities, spot, pennant, ...others }: Segment): string[] {
  const marks = Object.entries(others).map(([mark, value]) => (typeof value === "string" ? value : mark));
  return [...(pennant ? [pennant === 2 ? "pennants" : "pennant"] : []), ...marks];
}

function describeSegment(t: Translate, segment: Segment, rotation: Rotation): string {
  if (segment.spot) return say(t, `tile.${segment.kind}`, { defaultValue: spotName(t, segment.spot) });
  const sides = turnedEdges(segment, rotation).map((side) => sideName(t, side as Side));
  const runsThrough = sides.length === 2 && segment.kind !== "city";
  const part = runsThrough
    ? say(t, `tile.${segment.kind}Through`, { from: sides[0], to: sides[1] })
    : say(t, `tile.${segment.kind}`, { sides: listOf(t, sides) });
  const marks = marksOn(segment).map((mark) => say(t, `mark.${mark}`));
  return marks.length === 0 ? part : say(t, "tile.marked", { part, marks: listOf(t, marks) });
}

/** "city to the north, road from east to west". The rest of a tile is field. */
export function describeTile(t: Translate, tile: string, rotation: Rotation = 0): string {
  const { segments, symbol } = tileKind(tile);
  const names = segments.some(({ kind }) => kind === "cathedral") ? [cathedralName(t, tile)] : [];
  const parts = segments
    .filter(({ kind }) => kind !== "field" && kind !== "cathedral")
    .map((segment) => describeSegment(t, segment, rotation));
  return [...names, ...parts, ...(symbol ? [say(t, `tile.${symbol}`)] : [])].join(", ");
}

/** "Red places a knight in the city to the north." `names` are the players'. */
export function describeMove(
  t: Translate,
  { move, player, phase }: Pick<PlayedMove, "move" | "player"> & Partial<Pick<PlayedMove, "phase">>,
  names: readonly string[],
  nameSquare = ({ x, y }: Square): string => `${x},${y}`,
): string {
  const facts = { name: names[player], square: "x" in move ? nameSquare(move) : "", context: phase };
  if ("tile" in move)
    return say(t, `move.${move.kind}`, {
      ...facts,
      tile: describeTile(t, move.tile, "rotation" in move ? move.rotation : 0),
    });
  if ("spot" in move && FIGURE_KINDS.includes(move.kind as FigureKind)) {
    const role = rolePhrase(t, "aRole", move.spot, move.kind as FigureKind);
    return say(t, "move.figure", { ...facts, role, spot: spotPhrase(t, "ontoSpot", move.spot) });
  }
  return say(t, `move.${move.kind}`, {
    ...facts,
    ...("spot" in move && { spot: spotName(t, move.spot) }),
    ...("figure" in move && { item: itemName(t, move.figure) }),
    ...("player" in move && { other: names[move.player] }),
  });
}
