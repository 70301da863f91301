// A page waits on its socket, which keeps its seek alive with no polling, even in a tab that the browser has slowed.
import type { SeekNews } from "../../protocol/lobby.ts";
import type { Platform } from "../platform/subject.ts";
import type { Topic } from "../platform/topics.ts";
import { anId } from "../players/players.ts";
import { standingOf } from "../ratings/rate-game.ts";
import { nearestLevel } from "./pairing.ts";
import { asSeek, findSeek, keepAlive, lifeOf, ownSeek, PAIRING } from "./seeks.ts";

export function seekTopic(platform: Platform): { topic: Topic; stop(): void } {
  const { db, transaction, log } = platform;
  /** How many of this node's sockets wait for each seek. */
  const waiting = new Map<string, number>();
  const warn = (err: unknown): void => log.warn({ err }, "cannot note who waits");
  const pulse = setInterval(
    () => waiting.size > 0 && keepAlive(platform, db, [...waiting.keys()]).catch(warn),
    lifeOf(platform) / 3,
  );

  const topic: Topic = {
    async admit(key, { player = "" }) {
      const { id } = await ownSeek(db, anId.parse(key), player);
      await keepAlive(platform, db, [id]);
      waiting.set(id, (waiting.get(id) ?? 0) + 1);
      return "seeker";
    },
    async snapshot(id): Promise<SeekNews> {
      const seek = await findSeek(db, id);
      if (!seek) return { state: "ended" };
      const { game } = asSeek(seek);
      if (game) return { state: "paired", game };
      const { rating } = await standingOf(db, seek.player, seek.pool);
      return { state: "waiting", rating, computer: nearestLevel(rating) };
    },
    left(id) {
      const others = (waiting.get(id) ?? 1) - 1;
      if (others > 0) return void waiting.set(id, others);
      waiting.delete(id);
      transaction(async (tx) => {
        if (!waiting.has(id)) await tx.updateTable("seeks").set({ away: 1 }).where("id", "=", id).execute();
      }, PAIRING).catch(warn);
    },
  };
  return { topic, stop: () => clearInterval(pulse) };
}
