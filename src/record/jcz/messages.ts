// JCloisterZone's messages, as our moves. Its coordinates and rotations are the same as ours.
import * as z from "zod/mini";
import type { Game } from "../../rules/game.ts";
import type { FigureKind, Move, Place, Rotation } from "../../rules/types.ts";
import { type JczFile, lacking, parsePart } from "./file.ts";
import { figureOf, tileOf } from "./names.ts";
import { isBeforeRenaming, placeOf, pointerSchema, squareSchema } from "./pointers.ts";

export interface Ransom {
  kind: "ransom";
  meepleId: string;
  owner: number;
  figure: FigureKind;
}

export type Action =
  | Extract<Move, { kind: "place" }>
  /** What a pointer means can depend on the tiles. */
  | { kind: "move"; on(game: Game): Move; captured?: string }
  | Ransom
  /** `commit` confirms a figure or a pass, even where there was nothing to choose. */
  | { kind: "pass" | "commit" };

const figurePointerSchema = z.object({ featurePointer: pointerSchema, meepleId: z.optional(z.string()) });
const placementSchema = z.object({
  tileId: z.string(),
  position: squareSchema,
  rotation: z.enum(["R0", "R90", "R180", "R270"]),
});
const meepleSchema = z.object({ meepleId: z.string() });
const deploymentSchema = z.object({ pointer: pointerSchema, meepleId: z.string() });
const returnSchema = z.object({ source: z.string() });
const evictionSchema = z.object({ pointer: figurePointerSchema });
const neutralMoveSchema = z.object({ figureId: z.string(), to: z.union([squareSchema, figurePointerSchema]) });
const tokenSchema = z.object({ token: z.string() });
const floorSchema = z.object({ pointer: pointerSchema });

function refuse(name: string): never {
  throw lacking([name]);
}

const fixed = (move: Move): Action => ({ kind: "move", on: () => move });

function actionOf({ replay, appVersion }: JczFile, index: number): Action | undefined {
  const { type, payload } = replay[index];
  const read = <Part>(schema: z.ZodMiniType<Part>): Part => parsePart(schema, payload, ["replay", index, "payload"]);
  const at = (
    kind: Extract<Move, Place>["kind"],
    pointer: z.infer<typeof pointerSchema>,
    captured?: string,
  ): Action => ({
    kind: "move",
    on: (game) => ({ kind, ...placeOf(game, pointer, isBeforeRenaming(appVersion ?? "")) }),
    captured,
  });
  switch (type) {
    case "PLACE_TILE": {
      const { tileId, position, rotation } = read(placementSchema);
      const [x, y] = position;
      const tile = tileOf(tileId) ?? refuse(tileId);
      if (tile === "abbey") return fixed({ kind: tile, x, y });
      return { kind: "place", tile, x, y, rotation: Number(rotation.slice(1)) as Rotation };
    }
    case "DEPLOY_MEEPLE": {
      const { pointer, meepleId } = read(deploymentSchema);
      const kind = figureOf(meepleId) ?? refuse(meepleId);
      return kind === "barn" ? fixed({ kind, x: pointer.position[0], y: pointer.position[1] }) : at(kind, pointer);
    }
    case "RETURN_MEEPLE": {
      const { source } = read(returnSchema);
      if (source === "PRINCESS") return at("princess", read(evictionSchema).pointer.featurePointer);
      return source === "ABBOT_RETURN" ? fixed({ kind: "recall" }) : refuse(source);
    }
    case "MOVE_NEUTRAL_FIGURE": {
      const { figureId, to } = read(neutralMoveSchema);
      if (figureId.startsWith("dragon") && Array.isArray(to)) return fixed({ kind: "dragon", x: to[0], y: to[1] });
      return figureId.startsWith("fairy") && !Array.isArray(to) ? at("fairy", to.featurePointer) : refuse(figureId);
    }
    case "PLACE_TOKEN": {
      const { token } = read(tokenSchema);
      const [x, y] = token === "TOWER_PIECE" ? read(floorSchema).pointer.position : refuse(token);
      return fixed({ kind: "floor", x, y });
    }
    case "CAPTURE_FOLLOWER": {
      const { featurePointer, meepleId } = read(evictionSchema).pointer;
      return at("capture", featurePointer, meepleId);
    }
    case "EXCHANGE_FOLLOWER":
    case "PAY_RANSOM": {
      const { meepleId } = read(meepleSchema);
      const figure = figureOf(meepleId) ?? refuse(meepleId);
      if (type === "EXCHANGE_FOLLOWER") return fixed({ kind: "exchange", figure });
      return { kind: "ransom", meepleId, owner: Number.parseInt(meepleId, 10), figure };
    }
    case "PASS":
      return { kind: "pass" };
    case "COMMIT":
      return { kind: "commit" };
    case "TILE_CONFIRM":
    case "GAME_OVER":
      return undefined;
    default:
      return refuse(type);
  }
}

/** What was done and not undone. An undo takes back one message; a request to the computer is not one. */
export function actionsOf(file: JczFile): Action[] {
  const standing: number[] = [];
  for (const [index, { type }] of file.replay.entries()) {
    if (type === "UNDO") standing.pop();
    else if (type !== "AI") standing.push(index);
  }
  return standing.flatMap((index) => actionOf(file, index) ?? []);
}
