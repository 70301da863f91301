// Keeps an online event's games in step with its tables: one game for each table that is open, and no other.
import { EventError } from "../../events/error.ts";
import { labelsOf } from "../../events/names.ts";
import { inTurnOrder, type OpenTable, openTables, termsOf } from "../../events/outcome.ts";
import { pairRound } from "../../events/rounds.ts";
import type { Tournament } from "../../protocol/events.ts";
import type { Platform } from "../platform/subject.ts";
import { ownersIn } from "./owners.ts";
import type { Draft } from "./store.ts";

export const ABSENCE_JOB = "event-absence";
export const STOP_JOB = "event-stop-game";

export function eventOfTag(tag: string | undefined): string | undefined {
  const [kind, id] = tag?.split(":") ?? [];
  return kind === "event" ? id : undefined;
}

/** The tables whose game is waiting or running, by that game's id. */
export function liveGames(event: Tournament): Map<string, OpenTable> {
  return new Map(
    openTables(event).flatMap((open) => {
      const id = open.seating.games[open.game]?.id;
      return id ? [[id, open]] : [];
    }),
  );
}

async function makeGame(
  { games, jobs }: Platform,
  draft: Draft,
  open: OpenTable,
  owners: Map<string, string>,
): Promise<void> {
  const { event, keys, tx } = draft;
  const { expansions, rules, house, clock, aids, absenceMinutes } = event.settings;
  const { ties } = termsOf(event.settings, event.rounds[open.round - 1]);
  const names = labelsOf(event.entrants);
  const { id } = await games.create(tx, {
    seats: inTurnOrder(open.seating.players, open.game).map((entrant) => {
      return { name: names.get(entrant) as string, ...keys[entrant], owner: owners.get(entrant), invited: true };
    }),
    order: "given",
    together: true,
    expansions,
    rules,
    house: { ...house, ties: ties === "half" ? "shared" : ties },
    clock,
    aids,
    tag: `event:${draft.id}:${open.round}:${open.table}`,
  });
  const due = Math.round(draft.now + absenceMinutes * 60_000);
  open.seating.games[open.game] = { id, due };
  await jobs.schedule(tx, ABSENCE_JOB, id, due);
}

/** A game cannot be stopped inside a transaction, so a job does it, which outlasts a crash too. */
export async function staffTables(platform: Platform, draft: Draft, liveBefore: Map<string, OpenTable>): Promise<void> {
  if (draft.event.settings.tables !== "online") return;
  let owners: Map<string, string> | undefined;
  for (const open of openTables(draft.event)) {
    if (liveBefore.has(open.seating.games[open.game]?.id ?? "")) continue;
    owners ??= await ownersIn(draft.tx, draft.id);
    await makeGame(platform, draft, open, owners);
  }
  const live = liveGames(draft.event);
  for (const id of liveBefore.keys()) {
    if (live.has(id)) continue;
    await platform.jobs.cancel(draft.tx, ABSENCE_JOB, id);
    await platform.jobs.schedule(draft.tx, STOP_JOB, id, draft.now);
  }
}

export function pairByItself({ event, now, log }: Draft): void {
  if (!event.settings.automatic) return;
  try {
    log(pairRound(event, {}, now, Math.random), "server");
  } catch (error) {
    // A result is still missing, the event is over, or the organiser has to pair by hand.
    if (!(error instanceof EventError)) throw error;
  }
}
