// Keeps each game's turn in the making over a reload.
import * as z from "zod/mini";
import { makeMove } from "../../record/notation.ts";
import { BrowserStore } from "../storage.ts";
import type { Session } from "./session.ts";
import { type Draft, EMPTY_DRAFT, readTurn, withChoice } from "./turn.ts";

const kept = new BrowserStore(
  "draft",
  1,
  z.object({
    position: z.string(),
    placement: z.optional(z.string()),
    placed: z.optional(z.boolean()),
    choice: z.optional(z.string()),
    keptAt: z.optional(z.number()),
  }),
);

/** Games that were left in mid-turn would otherwise fill the storage. */
const MOST_KEPT = 30;

const keyOf = ({ id }: Pick<Session, "id">): string => id ?? location.hash;

/** Tells apart the moments of a game at which a choice is made. */
export function positionOf({ game, tile }: Pick<Session, "game" | "tile">): string {
  return [tile, ...game.history.map(({ move }) => makeMove(move))].join();
}

export function keepDraft(session: Session, { placement, placed, choice }: Draft): void {
  const moves = { placement: placement && makeMove(placement), placed, choice: choice && makeMove(choice) };
  kept.write({ position: positionOf(session), ...moves, keptAt: Date.now() }, keyOf(session));
  const newestFirst = kept.entries().toSorted((a, b) => (b.value.keptAt ?? 0) - (a.value.keptAt ?? 0));
  for (const { id } of newestFirst.slice(MOST_KEPT)) kept.remove(id);
}

export function dropDraft(session: Pick<Session, "id">): void {
  if (kept.read(keyOf(session))) kept.remove(keyOf(session));
}

/** Only moves that are on offer come back. */
export function keptDraft(session: Session): Draft {
  const position = positionOf(session);
  // The first release kept one draft for all games, with the address before its position.
  const stored = kept.read(keyOf(session)) ?? kept.read();
  if (!stored || ![position, `${location.hash},${position}`].includes(stored.position)) return EMPTY_DRAFT;
  const placement = readTurn(session, EMPTY_DRAFT).placements.find((move) => makeMove(move) === stored.placement);
  const draft = placement ? { rotation: placement.rotation, placement, placed: stored.placed } : EMPTY_DRAFT;
  const turn = readTurn(session, draft);
  const choice = turn.followUps.find((move) => makeMove(move) === stored.choice);
  return choice ? withChoice(turn, choice) : draft;
}
