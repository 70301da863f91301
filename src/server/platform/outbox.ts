// News of games for subjects. Each piece is a job for each consumer, written in the game's own transaction.
import type { GameNews } from "../rooms/summary.ts";
import type { Transaction } from "../storage/schema.ts";
import type { Jobs } from "./jobs.ts";

/** Hears of games at least once, through crashes, and in no fixed order. */
export interface Consumer {
  /** Asked while the game is being stored. News that nobody wants costs nothing. */
  wants(news: GameNews): boolean;
  /** If it throws, it is called again later. */
  consume(news: GameNews): Promise<unknown>;
}

export class Outbox {
  readonly #jobs: Jobs;
  readonly #consumers: { kind: string; consumer: Consumer }[] = [];

  constructor(jobs: Jobs) {
    this.#jobs = jobs;
  }

  addConsumer(name: string, consumer: Consumer): void {
    const kind = `news/${name}`;
    this.#consumers.push({ kind, consumer });
    this.#jobs.define(kind, { run: (_key, news) => consumer.consume(news as GameNews) });
  }

  /** Gives what posts the news, if anybody wants any. */
  prepare(allNews: readonly GameNews[]): ((tx: Transaction) => Promise<void>) | undefined {
    const wanted = allNews.flatMap((news) =>
      this.#consumers.filter(({ consumer }) => consumer.wants(news)).map(({ kind }) => ({ kind, news })),
    );
    if (wanted.length === 0) return undefined;
    return async (tx) => {
      for (const { kind, news } of wanted) {
        await this.#jobs.schedule(tx, kind, `${news.id} ${news.revision} ${news.kind}`, Date.now(), news);
      }
    };
  }
}
