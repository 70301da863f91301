// JCloisterZone's messages, as our moves. Its coordinates and rotations are the same as ours.
import * as z from "zod/mini";
import { type FigureKind, type Move, type Place, type Rotation, SIDES, type Spot } from "../../rules/types.ts";
import { type JczFile, lacking, parsePart } from "./file.ts";
import tileIds from "./tile-ids.json" with { type: "json" };

/** Our ids by theirs. */
export const TILE_IDS: ReadonlyMap<string, string> = new Map(Object.entries(tileIds));

/** A move, or the confirmation that ends a step 2, even one in which there was nothing to choose. */
export type Action = Move | { kind: "commit" };

const HALF_SIDES = new Map(
  Object.entries({ NL: "NNW", NR: "NNE", EL: "ENE", ER: "ESE", SL: "SSE", SR: "SSW", WL: "WSW", WR: "WNW" }),
);
const FIGURES = new Map<string, FigureKind>([
  ["small", "meeple"],
  ["big", "large"],
  ["abbot", "abbot"],
]);

const squareSchema = z.tuple([z.int32(), z.int32()]);
const pointerSchema = z.object({ position: squareSchema, feature: z.string(), location: z.string() });
const figurePointerSchema = z.object({ featurePointer: pointerSchema });
const placementSchema = z.object({
  tileId: z.string(),
  position: squareSchema,
  rotation: z.enum(["R0", "R90", "R180", "R270"]),
});
const deploymentSchema = z.object({ pointer: pointerSchema, meepleId: z.string() });
const returnSchema = z.object({ source: z.string() });
const evictionSchema = z.object({ pointer: figurePointerSchema });
const neutralMoveSchema = z.object({ figureId: z.string(), to: z.union([squareSchema, figurePointerSchema]) });

/** A location lists sides, as in `NE`, or half sides, as in `NL.WR`. `_N` is all sides but north, and `I` the inside. */
function spotOf(feature: string, location: string): Spot | undefined {
  const kind = feature.toLowerCase();
  if (kind === "monastery" || kind === "garden") return kind;
  if (kind === "field") {
    const half = location === "I" ? "inner" : HALF_SIDES.get(location.split(".")[0]);
    return half === undefined ? undefined : (`field:${half}` as Spot);
  }
  const side = SIDES.find((name) => location.includes(name) !== location.startsWith("_"));
  return side && (kind === "road" || kind === "city") ? `${kind}:${side}` : undefined;
}

function placeOf({ position: [x, y], feature, location }: z.infer<typeof pointerSchema>): Place {
  const spot = spotOf(feature, location);
  if (!spot) throw lacking([`${feature} ${location}`]);
  return { x, y, spot };
}

function actionOf({ type, payload }: JczFile["replay"][number], index: number): Action | undefined {
  const read = <Part>(schema: z.ZodMiniType<Part>): Part => parsePart(schema, payload, ["replay", index, "payload"]);
  switch (type) {
    case "PLACE_TILE": {
      const { tileId, position, rotation } = read(placementSchema);
      const tile = TILE_IDS.get(tileId);
      if (!tile) throw lacking([tileId]);
      return { kind: "place", tile, x: position[0], y: position[1], rotation: Number(rotation.slice(1)) as Rotation };
    }
    case "DEPLOY_MEEPLE": {
      const { pointer, meepleId } = read(deploymentSchema);
      const kind = FIGURES.get(meepleId.split(".")[1]);
      if (!kind) throw lacking([meepleId]);
      return { kind, ...placeOf(pointer) };
    }
    case "RETURN_MEEPLE": {
      const { source } = read(returnSchema);
      if (source === "PRINCESS") return { kind: "princess", ...placeOf(read(evictionSchema).pointer.featurePointer) };
      if (source === "ABBOT_RETURN") return { kind: "recall" };
      throw lacking([source]);
    }
    case "MOVE_NEUTRAL_FIGURE": {
      const { figureId, to } = read(neutralMoveSchema);
      if (figureId.startsWith("dragon") && Array.isArray(to)) return { kind: "dragon", x: to[0], y: to[1] };
      if (figureId.startsWith("fairy") && !Array.isArray(to)) return { kind: "fairy", ...placeOf(to.featurePointer) };
      throw lacking([figureId]);
    }
    case "PASS":
    case "COMMIT":
      return { kind: "commit" };
    case "TILE_CONFIRM":
      return undefined;
    default:
      throw lacking([type]);
  }
}

/** What was done and not undone. An undo takes back one message; a request to the computer is not one. */
export function actionsOf(replay: JczFile["replay"]): Action[] {
  const standing: number[] = [];
  for (const [index, { type }] of replay.entries()) {
    if (type === "UNDO") standing.pop();
    else if (type !== "AI") standing.push(index);
  }
  return standing.flatMap((index) => actionOf(replay[index], index) ?? []);
}
