// What the review found in each game. It is kept, as judging a game takes seconds.
import * as z from "zod/mini";
import type { GameRecord } from "../../../record/record.ts";
import { MARKS } from "../../../review/marks.ts";
import { type Digest, digestOf, type JudgedTurn, STAGES } from "../../../review/progress.ts";
import { THEMES } from "../../../review/themes.ts";
import type { Translate } from "../../../text/i18n.ts";
import { listOf } from "../../../text/names.ts";
import { WORKER_VERSION } from "../../computer/lazy-worker.ts";
import { BrowserStore } from "../../storage.ts";
import { ask } from "../review/analyst.ts";
import { onlineAddress } from "../review/sources.ts";
import type { PastGame } from "./games.ts";

/** The reader's part in a game. */
export interface Entry {
  game: PastGame;
  player: number;
}

const stage = z.enum(STAGES);

export const digests = new BrowserStore<Digest & { judge: string; moves: number }>(
  "review-digest",
  1,
  z.object({
    judge: z.string(),
    moves: z.number(),
    stages: z.record(stage, z.object({ turns: z.number(), loss: z.number() })),
    lapses: z.array(
      z.object({
        number: z.number(),
        part: z.number(),
        stage,
        loss: z.number(),
        mark: z.enum(MARKS),
        theme: z.enum(THEMES),
      }),
    ),
  }),
);

const idOf = ({ game, player }: Entry): string => `${game.address} ${player}`;

/** Tells whether a game was undone and finished in another way. One on the server cannot be. */
function checksumOf({ record }: PastGame): number {
  const text = typeof record === "function" ? "" : record.moves.join();
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** One by an earlier release's judge is `stale`, and serves until it is made anew. */
export function storedDigest(entry: Entry): { digest: Digest; stale: boolean } | undefined {
  const digest = digests.read(idOf(entry));
  return digest?.moves === checksumOf(entry.game) ? { digest, stale: digest.judge !== WORKER_VERSION } : undefined;
}

/** A turn at a time, so that it stops soon after `signal` does. */
export async function makeDigest(entry: Entry, record: GameRecord, signal: AbortSignal): Promise<void> {
  const { game, player } = entry;
  const turns: JudgedTurn[] = [];
  for (const turn of await ask((judge) => judge.turnsBy(record, player))) {
    if (turn.move > game.inherited) turns.push(await ask((judge) => judge.judgeForProgress(record, turn)));
    if (signal.aborted) return;
  }
  digests.write({ ...digestOf(turns), judge: WORKER_VERSION, moves: checksumOf(game) }, idOf(entry));
}

/** A game that is deleted takes its digests with it. Of online games, that is known only once the server has answered. */
export function pruneDigests(games: readonly PastGame[], knowsOnline: boolean): void {
  const addresses = new Set(games.map(({ address }) => address));
  for (const { id } of digests.entries()) {
    if (!addresses.has(id.split(" ")[0]) && (knowsOnline || !id.startsWith(onlineAddress("")))) digests.remove(id);
  }
}

/** "Ben and Cem". */
export function rivalsIn(words: Translate, { game, player }: Entry): string {
  return listOf(words, game.players.toSpliced(player, 1));
}
