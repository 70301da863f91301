// The events of a Board Game Arena log that we read, as plain data. There any number may be a string.
import * as z from "zod/mini";
import type { Move, Rotation } from "../../rules/types.ts";
import { RecordError } from "../error.ts";
import { partParser, wrongPart } from "../foreign.ts";
import { type BgaTile, rotationOf, spotOf, tileOfId, tileOfType } from "./tiles.ts";

const parsePart = partParser("bga");

const digits = z.pipe(z.string().check(z.trim(), z.regex(/^-?\d{1,15}$/)), z.transform(Number));
const number = z.union([z.int(), digits]);
const flag = z.nullish(
  z.pipe(
    z.union([z.boolean(), number]),
    z.transform((value) => Boolean(value)),
  ),
);

const eventSchema = z.object({ type: z.string(), args: z.optional(z.unknown()) });
const packetsSchema = z.array(z.object({ time: z.catch(number, 0), data: z.array(eventSchema) }));

const byPlayer = { player_id: number, player_name: z.nullish(z.string()) };
const ori = number.check(z.refine((turns) => turns >= 1 && turns <= 4));
const tileSchema = z.object({ ...byPlayer, type: number, x: number, y: number, ori });
const meepleSchema = z.object({
  ...byPlayer,
  x: number,
  y: number,
  pos: number,
  ptype: z.nullish(z.string()),
  portal: flag,
});
const discardSchema = z.object({ ...byPlayer, tile_id: number });
const pointsSchema = z.object({ ...byPlayer, score: number });
const deckSchema = z.object({ deck_size: number });
const stateSchema = z.object({ id: z.nullish(number) });
const drawSchema = z.object({ active_player: number, args: z.object({ tile_type: number }) });
const resultSchema = z.object({
  player: number,
  name: z.nullish(z.string()),
  color: z.nullish(z.string()),
  score: z.nullish(number),
  rank: z.nullish(number),
  concede: flag,
  zombie: flag,
});
const endSchema = z.object({ args: z.object({ result: z.array(resultSchema) }) });

export type Result = z.infer<typeof resultSchema>;

export type LogEvent =
  | { kind: "move"; id: number; name?: string | null; move: Move }
  | { kind: "draw"; id: number; tile: string }
  | { kind: "points"; id: number; score: number }
  | { kind: "result"; results: Result[] }
  | { kind: "state"; awaitsMeeple: boolean };

export interface Log {
  events: LogEvent[];
  /** Of the last packet, in seconds since 1970, or 0. */
  time: number;
}

const STATE = { tile: 2, meeple: 3, end: 99 };
const BASE_PILE = 71;

function beyondBase(): never {
  throw new RecordError({ code: "bga-expansion" });
}

class EventReader {
  /** A meeple's `pos` is on the tile just laid, as the log turned it. */
  #laid: { tile: BgaTile; rotation: Rotation } | undefined;

  read({ type, args }: z.infer<typeof eventSchema>, path: PropertyKey[]): LogEvent | undefined {
    const parse = <Part>(schema: z.ZodMiniType<Part>): Part => parsePart(schema, args, path);
    switch (type) {
      case "playTile": {
        const { player_id: id, player_name: name, x, y, ...logged } = parse(tileSchema);
        const tile = tileOfType(logged.type) ?? beyondBase();
        const rotation = rotationOf(tile, logged.ori);
        this.#laid = { tile, rotation };
        return { kind: "move", id, name, move: { kind: "place", tile: tile.tile, x, y, rotation } };
      }
      case "playPartisan": {
        const { player_id: id, x, y, pos, ptype, portal } = parse(meepleSchema);
        if (portal || (ptype ?? "normal") !== "normal") beyondBase();
        const spot = this.#laid && spotOf(this.#laid.tile, this.#laid.rotation, pos);
        if (!spot) throw wrongPart([...path, "pos"], "bga");
        return { kind: "move", id, move: { kind: "meeple", x, y, spot } };
      }
      case "cantPlay": {
        const { player_id: id, player_name: name, tile_id } = parse(discardSchema);
        return { kind: "move", id, name, move: { kind: "discard", tile: (tileOfId(tile_id) ?? beyondBase()).tile } };
      }
      case "winPoints": {
        const { player_id: id, score } = parse(pointsSchema);
        return { kind: "points", id, score };
      }
      case "deck_size":
        return (deckSchema.safeParse(args).data?.deck_size ?? 0) > BASE_PILE ? beyondBase() : undefined;
      case "gameStateChange": {
        const { id } = parse(stateSchema);
        if (id === STATE.end) return { kind: "result", results: parse(endSchema).args.result };
        // Other games have a state of this number too.
        const draw = id === STATE.tile ? drawSchema.safeParse(args).data : undefined;
        if (!draw) return { kind: "state", awaitsMeeple: id === STATE.meeple };
        return { kind: "draw", id: draw.active_player, tile: (tileOfType(draw.args.tile_type) ?? beyondBase()).tile };
      }
      default:
        return undefined;
    }
  }
}

/** Throws a `RecordError`. All is read before any move is judged, so that an expansion is refused as that. */
export function readLog(data: unknown[]): Log {
  const packets = parsePart(packetsSchema, data, ["data"]);
  const reader = new EventReader();
  const events = packets.flatMap((packet, number) =>
    packet.data.flatMap((event, index) => reader.read(event, ["data", number, "data", index, "args"]) ?? []),
  );
  return { events, time: packets.at(-1)?.time ?? 0 };
}
