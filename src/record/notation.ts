// Moves as text, such as `place V 1,0 90`.
import { TILE_KINDS } from "../rules/tiles.ts";
import {
  FIGURE_KINDS,
  HALF_SIDES,
  MOVE_FORMS,
  type Move,
  type MoveForm,
  type Place,
  type Rotation,
  SIDES,
  type Spot,
  type Square,
} from "../rules/types.ts";

const SPOTS: readonly Spot[] = [
  ...SIDES.flatMap((side) => [`road:${side}`, `city:${side}`] as const),
  ...HALF_SIDES.map((half) => `field:${half}` as const),
  ...TILE_KINDS.flatMap(({ segments }) => segments.flatMap((segment) => segment.spot ?? [])),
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

function parseFigure(text: string): { figure: string } | undefined {
  return FIGURE_KINDS.some((figure) => figure === text) ? { figure: text } : undefined;
}

/** What follows a move's name, by its form: how many words, and what they mean. */
const FORMS: Readonly<Record<MoveForm, [length: number, parse: (words: string[]) => object | undefined]>> = {
  bare: [0, () => ({})],
  square: [1, ([square]) => parseSquare(square)],
  corner: [1, ([square]) => parseSquare(square)],
  spot: [2, ([square, spot]) => parsePlace(square, spot)],
  figure: [1, ([figure]) => parseFigure(figure)],
  "player-and-figure": [
    2,
    ([player, figure]) => (/^\d$/.test(player) && parseFigure(figure) ? { player: Number(player), figure } : undefined),
  ],
};

function parsePlacement([tile, squareText, rotationText]: string[]): Move | undefined {
  const square = parseSquare(squareText);
  const rotation = parseRotation(rotationText);
  return square && rotation !== undefined
    ? { kind: "place", tile: parseTileId(tile) ?? tile, ...square, rotation }
    : undefined;
}

/** Reads a move in any letter case and spacing. Whether its tile exists is for the rules to say. */
export function parseMove(text: string): Move | undefined {
  const [kind, ...words] = wordsOf(text);
  if (kind === "place") return words.length === 3 ? parsePlacement(words) : undefined;
  if (kind === "discard") return words.length === 1 ? { kind, tile: parseTileId(words[0]) ?? words[0] } : undefined;
  if (!Object.hasOwn(MOVE_FORMS, kind)) return undefined;
  const [length, parse] = FORMS[MOVE_FORMS[kind as Move["kind"]] as MoveForm];
  const rest = words.length === length ? parse(words) : undefined;
  return rest && ({ kind, ...rest } as Move);
}

export function makeMove(move: Move): string {
  if (move.kind === "place") return `place ${move.tile} ${move.x},${move.y} ${move.rotation}`;
  if (move.kind === "discard") return `discard ${move.tile}`;
  if ("x" in move) return `${move.kind} ${move.x},${move.y}${"spot" in move ? ` ${move.spot}` : ""}`;
  if ("figure" in move) return `${move.kind} ${"player" in move ? `${move.player} ` : ""}${move.figure}`;
  return move.kind;
}
