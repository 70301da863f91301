// Keeps each game's turn in the making over a reload.
import * as z from "zod/mini";
import { makeMove, parseMove } from "../../record/notation.ts";
import { BrowserStore } from "../storage.ts";
import { idOf, type Session } from "./session.ts";
import { type Draft, EMPTY_DRAFT, readTurn, sameMove } from "./turn.ts";

const schema = z.object({
  position: z.string(),
  moves: z.array(z.string()),
  choice: z.optional(z.string()),
  keptAt: z._default(z.number(), 0),
});

function fromVersion1(old: unknown): unknown {
  const { placement, placed, choice, ...rest } = old as Record<string, unknown>;
  return placed ? { ...rest, moves: [placement], choice } : { ...rest, moves: [], choice: placement ?? choice };
}

const kept = new BrowserStore("draft", 2, schema, { 1: fromVersion1 });

/** Games that were left in mid-turn would otherwise fill the storage. */
const MOST_KEPT = 30;

/** Tells apart the moments of a game at which a choice is made. */
export function positionOf({ game, tile }: Pick<Session, "game" | "tile">): string {
  return [tile, ...game.history.map(({ move }) => makeMove(move))].join();
}

export function keepDraft(session: Session, { moves, choice }: Draft): void {
  const written = { moves: moves.map(makeMove), choice: choice && makeMove(choice) };
  kept.write({ position: positionOf(session), ...written, keptAt: Date.now() }, idOf(session));
  const newestFirst = kept.entries().toSorted((a, b) => b.value.keptAt - a.value.keptAt);
  for (const { id } of newestFirst.slice(MOST_KEPT)) kept.remove(id);
}

export function dropDraft(id: string): void {
  if (kept.read(id)) kept.remove(id);
}

/** Only moves that are on offer come back. */
export function keptDraft(session: Session): Draft {
  const position = positionOf(session);
  // The first release kept one draft for all games, with the address before its position.
  const stored = kept.read(idOf(session)) ?? kept.read();
  if (!stored || ![position, `${location.hash},${position}`].includes(stored.position)) return EMPTY_DRAFT;
  let draft = EMPTY_DRAFT;
  for (const [index, text] of [...stored.moves, stored.choice ?? ""].entries()) {
    const move = parseMove(text);
    if (move?.kind === "place") draft = { ...draft, tile: move.tile, rotation: move.rotation };
    const { placements, actions } = readTurn(session, draft);
    const offered = [...placements, ...actions.flatMap(({ choices }) => choices.map((choice) => choice.move))];
    if (!move || !offered.some((each) => sameMove(each, move))) break;
    draft = index < stored.moves.length ? { ...draft, moves: [...draft.moves, move] } : { ...draft, choice: move };
  }
  return draft;
}
