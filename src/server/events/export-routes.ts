// What can be taken home from an event.
import type { FastifyReply } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { strToU8, zipSync } from "fflate";
import { z } from "zod";
import type { TableGame } from "../../protocol/events.ts";
import { type GameRecord, writeRecord } from "../../record/record.ts";
import { LANGUAGES } from "../../text/i18n.ts";
import { throttle } from "../http/throttle.ts";
import type { EventParts } from "./parts.ts";
import { eventParams as params } from "./schemas.ts";
import { resultsCsv, standingsCsv } from "./spreadsheets.ts";

const SPREADSHEETS = { "standings.csv": standingsCsv, "results.csv": resultsCsv };
const querystring = z.object({ language: z.enum(LANGUAGES).default("en") });

function asFile(reply: FastifyReply, name: string, type: string): FastifyReply {
  return reply.type(type).header("content-disposition", `attachment; filename="${name}"`);
}

export const exportRoutes: FastifyPluginAsyncZod<EventParts> = async (app, { platform, store }) => {
  const max = platform.limits["exports-per-minute"];
  const message = `This address may export an event's games ${max} times a minute.`;
  const preHandler = throttle(app, { max, timeWindow: "1 minute", message });

  /** Every game that was played online or handed in, by a name for its file. */
  async function recordsOf(id: string): Promise<Map<string, GameRecord>> {
    const { settings, rounds } = (await store.read(id)).event;
    const sheets = await platform.db.selectFrom("event_sheets").selectAll().where("event", "=", id).execute();
    const sheetTexts = new Map(sheets.map((sheet) => [sheet.id, sheet.record]));
    async function recordOf(game: TableGame): Promise<GameRecord | undefined> {
      const sheet = sheetTexts.get(game.result?.sheet ?? "");
      if (sheet) return JSON.parse(sheet);
      const view = game.id ? await platform.games.view(game.id) : undefined;
      return view?.started ? view.record : undefined;
    }
    const records = new Map<string, GameRecord>();
    for (const [round, { tables }] of rounds.entries()) {
      for (const [table, { games }] of tables.entries()) {
        for (const [index, game] of games.entries()) {
          const record = await recordOf(game);
          const place = [
            `round ${round + 1}`,
            `table ${table + 1}`,
            ...(settings.bestOf > 1 ? [`game ${index + 1}`] : []),
          ];
          const title = [settings.name, ...place].join(", ");
          if (record) records.set(`${place.join(" ").replaceAll(" ", "-")}.json`, { ...record, title });
        }
      }
    }
    return records;
  }

  for (const [name, write] of Object.entries(SPREADSHEETS)) {
    app.route({
      method: "GET",
      url: `/api/events/:id/${name}`,
      schema: { summary: "For a spreadsheet", params, querystring },
      async handler({ params, query }, reply) {
        const { event } = await store.read(params.id);
        return asFile(reply, name, "text/csv; charset=utf-8").send(write(event, query.language));
      },
    });
  }

  app.route({
    method: "GET",
    url: "/api/events/:id/games",
    schema: { summary: "All the games, as records", params },
    preHandler,
    handler: async ({ params }) => ({ games: [...(await recordsOf(params.id)).values()] }),
  });

  app.route({
    method: "GET",
    url: "/api/events/:id/games.zip",
    schema: { summary: "All the games, a file each", params },
    preHandler,
    async handler({ params }, reply) {
      const files = [...(await recordsOf(params.id))].map(([name, record]) => [name, strToU8(writeRecord(record))]);
      return asFile(reply, "games.zip", "application/zip").send(Buffer.from(zipSync(Object.fromEntries(files))));
    },
  });
};
