// Judges the games that have no digest yet, the latest first.
import { useEffect, useMemo, useState } from "react";
import type { Digest } from "../../../review/progress.ts";
import { useEntries } from "../../storage.ts";
import { digests, type Entry, makeDigest, storedDigest } from "./digests.ts";

export interface Studied extends Entry {
  digest: Digest;
}

export interface Study {
  /** Those with a digest, in the order given. */
  studied: Studied[];
  /** How many are still to be judged. */
  waiting: number;
  /** How many could not be had from the server. */
  missing: number;
  state: "working" | "stopped" | "failed" | "done";
  cancel(): void;
  resume(): void;
}

/** Gives false if the game cannot be had. */
async function study(entry: Entry, signal: AbortSignal): Promise<boolean> {
  const { record: source } = entry.game;
  const record = typeof source === "function" ? await source().catch(() => undefined) : source;
  if (record) await makeDigest(entry, record, signal);
  return record !== undefined;
}

export function useDigests(entries: readonly Entry[]): Study {
  useEntries(digests);
  const [halt, setHalt] = useState<"stopped" | "failed">();
  const [unavailable, setUnavailable] = useState<readonly string[]>([]);
  const found = entries.map((entry) => ({ ...entry, ...storedDigest(entry) }));
  const open = found.filter(({ game, stale = true }) => stale && !unavailable.includes(game.address));
  const { game, player } = open.findLast(({ digest }) => !digest) ?? open.at(-1) ?? {};
  const next = useMemo(
    () => (game && player !== undefined && !halt ? { game, player } : undefined),
    [game, player, halt],
  );

  useEffect(() => {
    if (!next) return;
    const stopper = new AbortController();
    study(next, stopper.signal).then(
      (wasThere) => wasThere || setUnavailable((others) => [...others, next.game.address]),
      () => setHalt("failed"),
    );
    return () => stopper.abort();
  }, [next]);

  return {
    studied: found.flatMap(({ digest, ...entry }) => (digest ? [{ ...entry, digest }] : [])),
    waiting: open.length,
    missing: found.filter((entry) => !entry.digest && unavailable.includes(entry.game.address)).length,
    state: open.length === 0 ? "done" : (halt ?? "working"),
    cancel: () => setHalt("stopped"),
    resume: () => setHalt(undefined),
  };
}
