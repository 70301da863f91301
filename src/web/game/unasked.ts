// The decisions that a player has asked to be spared, until they say otherwise.
import * as z from "zod/mini";
import { BrowserStore, useStored } from "../storage.ts";

const schema = z.array(z.object({ game: z.string(), player: z.number(), decision: z.string() }));
type Wish = z.infer<typeof schema>[number];

const store = new BrowserStore("unasked", 1, schema);
const MOST_KEPT = 100;

const NONE: readonly Wish[] = [];
const same = (a: Wish, b: Wish): boolean => a.game === b.game && a.player === b.player && a.decision === b.decision;

export function useUnasked(): readonly Wish[] {
  return useStored(store) ?? NONE;
}

export function isUnasked(wishes: readonly Wish[], wish: Wish): boolean {
  return wishes.some((other) => same(other, wish));
}

export function setUnasked(wish: Wish, unasked: boolean): void {
  const others = (store.read() ?? []).filter((other) => !same(other, wish));
  store.write(unasked ? [...others, wish].slice(-MOST_KEPT) : others);
}
