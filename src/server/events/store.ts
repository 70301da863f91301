// Reads events, and changes them one at a time. A change, its log and its games are stored together or not at all.
import type { FastifyRequest } from "fastify";
import type { Deed, EventSettings, LogEntry } from "../../protocol/events.ts";
import type { Platform } from "../platform/subject.ts";
import { Rejection } from "../rooms/rejection.ts";
import { hashToken, isGameId, newGameId, newToken } from "../rooms/secrets.ts";
import type { Transaction } from "../storage/schema.ts";
import { liveGames, pairByItself, staffTables } from "./games.ts";
import { asRejection } from "./rejections.ts";
import type { StoredEvent } from "./tables.ts";

/** An event in the middle of a change. */
export interface Draft extends StoredEvent {
  id: string;
  tx: Transaction;
  now: number;
  /** Who makes the change. */
  by: string;
  /** A change that logs nothing is not stored. */
  log(deeds: Deed[], by?: string): void;
}

type Change<T> = (draft: Draft) => T | Promise<T>;
type Check = (stored: StoredEvent, token?: string) => string;
export type EventRequest = FastifyRequest<{ Params: { id: string } }>;

const topicOf = (id: string): string => `event:${id}`;

async function find(db: Platform["db"], id: string): Promise<StoredEvent | undefined> {
  const row = isGameId(id) && (await db.selectFrom("events").select("state").where("id", "=", id).executeTakeFirst());
  return row ? JSON.parse(row.state) : undefined;
}

function found(stored: StoredEvent | undefined): StoredEvent {
  if (!stored) throw new Rejection("not-found", { message: "There is no such event." });
  return stored;
}

export class EventStore {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async read(id: string): Promise<StoredEvent> {
    return found(await find(this.#platform.db, id));
  }

  async readLog(id: string, after: number, limit: number): Promise<LogEntry[]> {
    const query = this.#platform.db.selectFrom("event_log").selectAll().where("event", "=", id);
    const rows = await query.where("number", ">", after).orderBy("number").limit(limit).execute();
    return rows.map(({ number, at, doer, deed }) => ({ number, at, by: doer, ...JSON.parse(deed) }));
  }

  create(request: FastifyRequest, settings: EventSettings): Promise<{ id: string; token: string }> {
    return this.#platform.once(request, async (tx) => {
      const [id, token, now] = [newGameId(), newToken(), Date.now()];
      const event = { revision: 1, settings, entrants: [], rounds: [] };
      const stored: StoredEvent = { version: 1, event, logged: 1, organiserHash: hashToken(token), keys: {} };
      await tx
        .insertInto("events")
        .values({ id, made_at: now, state: JSON.stringify(stored) })
        .execute();
      const deed = JSON.stringify({ kind: "created" } satisfies Deed);
      await tx.insertInto("event_log").values({ event: id, number: 1, at: now, doer: "organiser", deed }).execute();
      return { id, token };
    });
  }

  /** A change that somebody asks for. A POST with an `Idempotency-Key` is made once, however often it comes. */
  async change<T>(request: EventRequest, check: Check, change: Change<T>): Promise<T> {
    const { id } = request.params;
    const { token } = await this.#platform.callerOf(request);
    const make = async (tx: Transaction): Promise<T> => {
      const stored = found(await find(tx, id));
      return this.#apply(tx, id, stored, check(stored, token), change);
    };
    const { once, transaction, topics } = this.#platform;
    const lock = topicOf(isGameId(id) ? id : "");
    const answer = await (request.method === "POST" ? once(request, make, lock) : transaction(make, lock));
    topics.changed(topicOf(id));
    return answer;
  }

  /** A change that the server makes by itself, unless the event is gone. */
  async attend(id: string, change: Change<void>): Promise<void> {
    await this.#platform.transaction(async (tx) => {
      const stored = await find(tx, id);
      if (stored) await this.#apply(tx, id, stored, "server", change);
    }, topicOf(id));
    this.#platform.topics.changed(topicOf(id));
  }

  async #apply<T>(tx: Transaction, id: string, stored: StoredEvent, by: string, change: Change<T>): Promise<T> {
    const entries: { deed: Deed; doer: string }[] = [];
    const log = (deeds: Deed[], doer = by): void => void entries.push(...deeds.map((deed) => ({ deed, doer })));
    const draft: Draft = { ...stored, id, tx, now: Date.now(), by, log };
    const liveBefore = liveGames(stored.event);
    stored.event.revision++;
    let answer: T;
    try {
      answer = await change(draft);
    } catch (error) {
      throw asRejection(error);
    }
    if (entries.some(({ deed }) => deed.kind === "result" || deed.kind === "ruled")) pairByItself(draft);
    await staffTables(this.#platform, draft, liveBefore);
    if (entries.length === 0) return answer;

    const rows = entries.map(({ deed, doer }) => {
      return { event: id, number: ++stored.logged, at: draft.now, doer, deed: JSON.stringify(deed) };
    });
    await tx.insertInto("event_log").values(rows).execute();
    await tx
      .updateTable("events")
      .set({ state: JSON.stringify(stored) })
      .where("id", "=", id)
      .execute();
    return answer;
  }
}
