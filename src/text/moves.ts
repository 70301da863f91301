// Moves and tiles in words, for logs and screen readers.
import { type Segment, tileKind, turnedEdges } from "../rules/tiles.ts";
import type { PlayedMove, Rotation, Side, Square } from "../rules/types.ts";
import { say, type Translate } from "./i18n.ts";
import { cathedralName, listOf, rolePhrase, sideName, spotName, spotPhrase } from "./names.ts";

const MARKS = ["pennant", "cityCathedral", "princess", "inn"] as const;

function describeSegment(t: Translate, segment: Segment, rotation: Rotation): string {
  const sides = turnedEdges(segment, rotation).map((side) => sideName(t, side as Side));
  const runsThrough = sides.length === 2 && segment.kind !== "city";
  const part = runsThrough
    ? say(t, `tile.${segment.kind}Through`, { from: sides[0], to: sides[1] })
    : say(t, `tile.${segment.kind}`, { sides: listOf(t, sides) });
  const marks = MARKS.filter((mark) => segment[mark]).map((mark) => say(t, `tile.${mark}`));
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
  { move, player }: Pick<PlayedMove, "move" | "player">,
  names: readonly string[],
  nameSquare = ({ x, y }: Square): string => `${x},${y}`,
): string {
  const facts = { name: names[player], square: "x" in move ? nameSquare(move) : "" };
  switch (move.kind) {
    case "place":
      return say(t, "move.place", { ...facts, tile: describeTile(t, move.tile, move.rotation) });
    case "discard":
      return say(t, "move.discard", { ...facts, tile: describeTile(t, move.tile) });
    case "meeple":
    case "large":
    case "abbot": {
      const role = rolePhrase(t, "aRole", move.spot, move.kind);
      return say(t, "move.figure", { ...facts, role, spot: spotPhrase(t, "ontoSpot", move.spot) });
    }
    case "fairy":
      return say(t, "move.fairy", { ...facts, spot: spotName(t, move.spot) });
    default:
      return say(t, `move.${move.kind}`, facts);
  }
}
