// The player behind this browser's cookie. Scripts cannot read the cookie, so the server is asked.
import { useEffect, useSyncExternalStore } from "react";
import type { Me } from "../../../protocol/players.ts";
import { get, post, request } from "../../net/api.ts";
import { reconnectTopics } from "../../net/topics.ts";
import { useServer } from "../../server.ts";
import { lastName } from "../online/seats.ts";
import { claimSeats, followSeats, forgetSeats } from "./own-seats.ts";
import { strings } from "./strings.ts";

const RETRY_MS = 3000;

const listeners = new Set<() => void>();
const otherTabs = new BroadcastChannel("minster-player");
/** Null for a visitor who is no player yet; undefined until the server has answered. */
let me: Me | null | undefined;
let asking: Promise<unknown> | undefined;
let stopFollowing: (() => void) | undefined;

function show(next: Me | null): void {
  const before = me;
  me = next;
  if (next?.id !== before?.id) {
    stopFollowing?.();
    if (before !== undefined) reconnectTopics();
    stopFollowing = next ? followSeats(next.id, askUntilAnswered) : undefined;
    // What is not claimed now is claimed at the next visit.
    if (next) claimSeats(next.id).catch(() => {});
  }
  forgetSeats(next?.id, "without-token");
  for (const listener of listeners) listener();
}

/** One question at a time, so that an old answer cannot replace a newer. */
function ask(): Promise<Me | null> {
  const answer = Promise.allSettled([asking]).then(async () => {
    const { player = null } = await get<{ player?: Me }>("api/me");
    show(player);
    return player;
  });
  asking = answer;
  return answer;
}

function askUntilAnswered(): void {
  ask().catch(() => setTimeout(askUntilAnswered, RETRY_MS));
}

otherTabs.onmessage = askUntilAnswered;

/** After anything that changes the player, or who the player is. */
export function refreshMe(): Promise<Me | null> {
  otherTabs.postMessage("changed");
  return ask();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Null for a visitor who is no player yet. Undefined until that is known, and where there is no server. */
export function useMe(): Me | null | undefined {
  const server = useServer();
  useEffect(() => {
    if (server && !asking) askUntilAnswered();
  }, [server]);
  return useSyncExternalStore(subscribe, () => me);
}

function guestName(): string {
  return lastName.read()?.trim() || strings.t("guestName", { number: 1000 + Math.floor(Math.random() * 9000) });
}

/** Makes a guest of a visitor who is no player yet. A guest goes by the name that they last gave. */
export async function becomePlayer(name?: string): Promise<Me> {
  const known = me ?? (await ask());
  if (known && (known.named || !name || name.trim() === known.name)) return known;
  if (known) await request("PUT", "api/me/name", { name });
  else await post("api/players", { name: name ?? guestName(), cookie: true });
  const player = await refreshMe();
  if (!player) throw new Error(strings.t("error.not-signed-in"));
  return player;
}

/** After a sign-out, whoever uses this browser next must not find the player's seats in it. */
export async function leaveBrowser(): Promise<void> {
  forgetSeats(undefined, "all");
  lastName.remove();
  await refreshMe();
}
