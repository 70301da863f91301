// Takes a player whose account is deleted or closed out of their events. The results stay.
import { anonymise, withdrawIfPlaying } from "../../events/entrants.ts";
import { nameKey } from "../../events/names.ts";
import type { Deed } from "../../protocol/events.ts";
import type { GameRecord } from "../../record/record.ts";
import type { Platform } from "../platform/subject.ts";
import { entriesOf, setOwner } from "./owners.ts";
import { type Draft, EventStore } from "./store.ts";

interface Traces {
  /** The keys of all the names that the entrant has gone by. */
  names: Set<string>;
  /** Those handed in at their tables. */
  sheets: Set<string>;
}

async function renameInLog({ id, tx }: Draft, entrant: string, name: string): Promise<Traces> {
  const traces: Traces = { names: new Set(), sheets: new Set() };
  const log = tx.selectFrom("event_log").select(["number", "deed"]).where("event", "=", id);
  for (const row of await log.where("deed", "like", `%"${entrant}"%`).execute()) {
    const deed: Deed = JSON.parse(row.deed);
    if ("result" in deed && deed.result.sheet) traces.sheets.add(deed.result.sheet);
    if (!("entrant" in deed) || deed.entrant !== entrant) continue;
    traces.names.add(nameKey(deed.name));
    const nameless = JSON.stringify({ ...deed, name, ...("was" in deed && { was: name }) });
    const entry = tx.updateTable("event_log").where("event", "=", id).where("number", "=", row.number);
    await entry.set({ deed: nameless }).execute();
  }
  return traces;
}

async function renameInSheets({ id, tx }: Draft, { names, sheets }: Traces, name: string): Promise<void> {
  if (sheets.size === 0) return;
  const stored = tx.selectFrom("event_sheets").selectAll().where("event", "=", id);
  for (const row of await stored.where("id", "in", [...sheets]).execute()) {
    const record: GameRecord = JSON.parse(row.record);
    const players = record.players.map((player) => (names.has(nameKey(player)) ? name : player));
    const sheet = tx.updateTable("event_sheets").where("event", "=", id).where("id", "=", row.id);
    await sheet.set({ record: JSON.stringify({ ...record, title: undefined, players }) }).execute();
  }
}

/** `name` takes the place of theirs. Each event is done whole or not at all, so this can be run again. */
export async function leaveEvents(platform: Platform, player: string, name: string): Promise<void> {
  const store = new EventStore(platform);
  for (const { event, entrant } of await entriesOf(platform.db, player)) {
    await store.attend(event, async (draft) => {
      await renameInSheets(draft, await renameInLog(draft, entrant, name), name);
      await setOwner(draft.tx, event, entrant);
      draft.log(anonymise(draft.event, entrant, name));
    });
  }
}

/** For an account that the operator has closed, whose name stays. */
export async function withdrawFromEvents(platform: Platform, player: string): Promise<void> {
  const store = new EventStore(platform);
  for (const { event, entrant } of await entriesOf(platform.db, player)) {
    await store.attend(event, async (draft) => draft.log(withdrawIfPlaying(draft.event, entrant)));
  }
}
