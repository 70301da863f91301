// Fetches an expansion's paintings when they are first needed, so that nobody downloads what they do not play with.
import { BASE_PAINTINGS } from "./base.ts";
import { BASE } from "./catalogue.ts";
import type { Paintings } from "./contract.ts";
import { EXPANSION_ART } from "./expansions.ts";

/** What an expansion has whose paintings could not be fetched. Stand-ins are drawn for them. */
const UNAVAILABLE: Paintings = {};

const fetched = new Map<string, Paintings>([[BASE, BASE_PAINTINGS]]);
const fetching = new Map<string, Promise<void>>();
const listeners = new Set<() => void>();

/** Undefined until they have come. */
export function paintingsOf(expansion: string): Paintings | undefined {
  const paintings = EXPANSION_ART[expansion]?.paintings;
  return typeof paintings === "object" ? paintings : fetched.get(expansion);
}

async function fetchPaintings(expansion: string): Promise<void> {
  const load = EXPANSION_ART[expansion]?.paintings;
  if (typeof load !== "function") return;
  try {
    fetched.set(expansion, (await load()).paintings);
  } catch {
    fetched.set(expansion, UNAVAILABLE);
    addEventListener("online", () => void fetchPaintings(expansion), { once: true });
  }
  for (const listener of listeners) listener();
}

export async function loadArt(expansions: readonly string[]): Promise<void> {
  for (const name of expansions) if (!fetching.has(name)) fetching.set(name, fetchPaintings(name));
  await Promise.all(expansions.map((name) => fetching.get(name)));
}

export function onArtLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes whenever one of these expansions' paintings come. */
export function artStamp(expansions: readonly string[]): string {
  const state = (paintings?: Paintings): string => (paintings ? (paintings === UNAVAILABLE ? "!" : "+") : "?");
  return expansions.map((name) => state(paintingsOf(name))).join("");
}
