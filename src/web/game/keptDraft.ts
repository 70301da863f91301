// Keeps the turn in the making over a reload.
import * as z from "zod/mini";
import { makeMove } from "../../record/notation.ts";
import { Store } from "../storage.ts";
import type { Session } from "./session.ts";
import { type Draft, EMPTY_DRAFT, readTurn, withChoice } from "./turn.ts";

const kept = new Store(
  "draft",
  1,
  z.object({
    position: z.string(),
    placement: z.optional(z.string()),
    placed: z.optional(z.boolean()),
    choice: z.optional(z.string()),
  }),
);

/** Tells apart every game, and every moment in it at which a choice is made. */
export function positionOf({ game, tile }: Pick<Session, "game" | "tile">): string {
  return [location.hash, tile, ...game.history.map(({ move }) => makeMove(move))].join();
}

export function keepDraft(position: string, { placement, placed, choice }: Draft): void {
  kept.write({ position, placement: placement && makeMove(placement), placed, choice: choice && makeMove(choice) });
}

/** Only moves that are on offer come back. */
export function keptDraft(session: Session): Draft {
  const stored = kept.read();
  if (stored?.position !== positionOf(session)) return EMPTY_DRAFT;
  const placement = readTurn(session, EMPTY_DRAFT).placements.find((move) => makeMove(move) === stored.placement);
  const draft = placement ? { rotation: placement.rotation, placement, placed: stored.placed } : EMPTY_DRAFT;
  const turn = readTurn(session, draft);
  const choice = turn.followUps.find((move) => makeMove(move) === stored.choice);
  return choice ? withChoice(turn, choice) : draft;
}
