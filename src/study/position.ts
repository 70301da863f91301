// A position without its history, and the format that it is written in.
import * as z from "zod/mini";
import { makeMove, parseMove, parseTileId } from "../record/notation.ts";
import { type GameRecord, RECORD_FORMAT, RECORD_VERSION } from "../record/record.ts";
import { parseRecord } from "../record/schema.ts";
import { Game } from "../rules/game.ts";
import {
  type Arrangement,
  FIGURE_KINDS,
  type GameOptions,
  MIN_PLAYERS,
  type PlacedFigure,
  type PlacedTile,
} from "../rules/types.ts";
import { StudyError } from "./error.ts";
import { parseShape } from "./shape.ts";

export const POSITION_FORMAT = "minster-position";
const VERSION = 1;

/** More than any game has, so that the rules name the cause unless a list is absurd. */
const texts = z.array(z.string()).check(z.maxLength(1000));

const schema = z.object({
  version: z.literal(VERSION),
  tiles: texts,
  figures: z.optional(z.array(texts)),
  scores: z.optional(z.array(z.number())),
  toMove: z.optional(z.number()),
  gone: z.optional(texts),
});

export interface SetUp {
  /** Who plays and by which rules. Its moves are those that follow `start`. */
  record: GameRecord;
  start: Required<Arrangement>;
}

function refuse(field: string): never {
  throw new StudyError({ code: "wrong-shape", field });
}

function parseTile(text: string, index: number): PlacedTile {
  const move = parseMove(`place ${text}`);
  if (move?.kind !== "place" || !parseTileId(move.tile)) return refuse(`tiles[${index}]`);
  return { tile: move.tile, x: move.x, y: move.y, rotation: move.rotation };
}

function parseFigure(text: string, player: number, index: number): PlacedFigure {
  const move = parseMove(text);
  const figure = FIGURE_KINDS.find((kind) => kind === move?.kind);
  if (!figure || !move || !("spot" in move)) return refuse(`figures[${player}][${index}]`);
  return { player, figure, x: move.x, y: move.y, spot: move.spot };
}

/** Checks the shape alone: whether the position is possible is for `Game` to say. */
export function parsePosition(data: object): SetUp {
  const { tiles, figures = [], scores = [], toMove = 0, gone = [] } = parseShape(schema, data);
  const hasMoves = Object.keys(data).some((key) => key.trim().toLowerCase() === "moves");
  const record = parseRecord({
    ...data,
    ...(!hasMoves && { moves: [] }),
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
  });
  if (figures.length > record.players.length) refuse("figures");
  if (scores.length > 0 && scores.length !== record.players.length) refuse("scores");
  const start = {
    tiles: tiles.map(parseTile),
    figures: figures.flatMap((own, player) => own.map((text, index) => parseFigure(text, player, index))),
    scores: record.players.map((_, player) => scores[player] ?? 0),
    toMove,
    gone: gone.map((text, index) => parseTileId(text) ?? refuse(`gone[${index}]`)),
  };
  return { record, start };
}

export function makePosition({ record: { moves, ...head }, start }: SetUp): object {
  const spell = ({ figure, x, y, spot }: PlacedFigure): string => `${figure} ${x},${y} ${spot}`;
  return {
    ...head,
    format: POSITION_FORMAT,
    version: VERSION,
    tiles: start.tiles.map((tile) => makeMove({ kind: "place", ...tile }).slice("place ".length)),
    figures: head.players.map((_, player) => start.figures.filter((each) => each.player === player).map(spell)),
    scores: start.scores,
    toMove: start.toMove,
    gone: start.gone,
    ...(moves.length > 0 && { moves }),
  };
}

/** The copies of each kind in the game that are not on the table. Negative where too many are. */
export function spareCopies(
  { expansions, rules }: Pick<GameOptions, "expansions" | "rules">,
  tiles: readonly PlacedTile[],
): Map<string, number> {
  // Not the sets' own counts, as an expansion may take the start tile out of the game.
  const { pile, tiles: start } = new Game({ players: MIN_PLAYERS, expansions, rules });
  for (const { tile } of start) pile.set(tile, (pile.get(tile) ?? 0) + 1);
  return new Map([...pile].map(([id, count]) => [id, count - tiles.filter(({ tile }) => tile === id).length]));
}

/** A game as it stands when a turn opens. */
export function arrangementOf(game: Game): Required<Arrangement> {
  const { tiles, figures, scores, toMove, pile } = game;
  const gone = [...spareCopies(game, tiles)].flatMap(([tile, spare]) =>
    Array<string>(spare - (pile.get(tile) ?? 0)).fill(tile),
  );
  return { tiles, figures, scores, toMove, gone };
}
