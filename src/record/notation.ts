// Moves as text, such as `place V 1,0 90`.
import { TILE_KINDS } from "../rules/tiles.ts";
import { HALF_SIDES, type Move, type Place, type Rotation, SIDES, type Spot, type Square } from "../rules/types.ts";

const SPOTS: readonly Spot[] = [
  ...SIDES.flatMap((side) => [`road:${side}`, `city:${side}`] as const),
  ...HALF_SIDES.map((half) => `field:${half}` as const),
  "field:inner",
  "monastery",
  "garden",
  "cathedral",
];

function byLowerCase<Name extends string>(names: readonly Name[]): Map<string, Name> {
  return new Map(names.map((name) => [name.toLowerCase(), name]));
}

const SPOT_NAMES = byLowerCase(SPOTS);
const TILE_IDS = byLowerCase(TILE_KINDS.map((kind) => kind.id));

/** A tile's id in its proper letter case, if there is such a tile. */
export function parseTileId(text: string): string | undefined {
  return TILE_IDS.get(text.trim().toLowerCase());
}

function parseSquare(text: string): Square | undefined {
  const match = /^([+-]?\d{1,9}),([+-]?\d{1,9})$/.exec(text);
  // `| 0` turns -0 into 0.
  return match ? { x: Number(match[1]) | 0, y: Number(match[2]) | 0 } : undefined;
}

function parsePlace(squareText: string, spotText: string): Place | undefined {
  const square = parseSquare(squareText);
  const spot = SPOT_NAMES.get(spotText);
  return square && spot && { ...square, spot };
}

function parseRotation(text: string): Rotation | undefined {
  return /^(0|90|180|270)$/.test(text) ? (Number(text) as Rotation) : undefined;
}

function wordsOf(text: string): string[] {
  const spaced = text.toLowerCase().replaceAll("−", "-").replace(/\s+/g, " ").trim();
  return spaced.replace(/ ?([,:]) ?/g, "$1").split(" ");
}

/** Reads a move in any letter case and spacing. Whether its tile exists is for the rules to say. */
export function parseMove(text: string): Move | undefined {
  const [kind, ...words] = wordsOf(text);
  switch (kind) {
    case "place": {
      if (words.length !== 3) return undefined;
      const square = parseSquare(words[1]);
      const rotation = parseRotation(words[2]);
      if (!square || rotation === undefined) return undefined;
      return { kind, tile: parseTileId(words[0]) ?? words[0], ...square, rotation };
    }
    case "discard":
      return words.length === 1 ? { kind, tile: parseTileId(words[0]) ?? words[0] } : undefined;
    case "meeple":
    case "large":
    case "abbot":
    case "fairy":
    case "princess": {
      const place = words.length === 2 ? parsePlace(words[0], words[1]) : undefined;
      return place && { kind, ...place };
    }
    case "dragon": {
      const square = words.length === 1 ? parseSquare(words[0]) : undefined;
      return square && { kind, ...square };
    }
    case "pass":
    case "recall":
    case "end":
      return words.length === 0 ? { kind } : undefined;
    default:
      return undefined;
  }
}

export function makeMove(move: Move): string {
  if (move.kind === "place") return `place ${move.tile} ${move.x},${move.y} ${move.rotation}`;
  if (move.kind === "discard") return `discard ${move.tile}`;
  if (move.kind === "dragon") return `dragon ${move.x},${move.y}`;
  return "spot" in move ? `${move.kind} ${move.x},${move.y} ${move.spot}` : move.kind;
}
