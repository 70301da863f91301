import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { newRecord } from "../../src/record/record.ts";
import { openDatabase } from "../../src/server/storage/open.ts";
import { eventually, refusal } from "./client.ts";
import { organise } from "./organiser.ts";
import { newSqliteFile, serveHere } from "./servers.ts";

const FOUR = ["Ann", "Ben", "Cem", "Dora"];
const TABLE = "/rounds/1/tables/1";
/** The starter's road is worth 2 at the end. */
const sheet = (players) => ({ ...newRecord({ players }), moves: ["place U 1,0 0", "meeple 1,0 road:E", "end"] });

describe("at real tables", () => {
  test("the routes that other programs rely on", async () => {
    const server = await serveHere();
    const { ids, call, read } = await organise(server, [...FOUR, "Emil"], { rounds: 2 });
    const [a, b, c, d, e] = ids;
    for (const tables of [
      [[a, b]],
      [
        [a, b],
        [c, a],
      ],
      [
        [a, b],
        [c, "nobody"],
      ],
      [[a, b], [c]],
      [],
    ]) {
      expect((await call("POST", "/rounds", { tables })).status).toBe(400);
    }
    const tables = [
      [d, c],
      [a, b],
    ];
    expect(await call("POST", "/rounds", { tables })).toEqual({ status: 201, body: { round: 1, tables, bye: e } });
    expect((await call("PUT", TABLE, { scores: [60, 60] })).status).toBe(200);
    expect(await call("POST", "/rounds")).toEqual(refusal(409, "result-missing"));
    for (const scores of [[1], [1, -1], [1.5, 2], ["1", "2"]]) {
      expect(await call("PUT", TABLE, { scores })).toEqual(refusal(400, "malformed"));
    }
    for (const path of ["/rounds/0/tables/1", "/rounds/2/tables/1", "/rounds/1/tables/3", "/rounds/1/tables/0"]) {
      expect(await call("PUT", path, { scores: [1, 2] })).toEqual(refusal(404, "no-such-table"));
    }
    await call("PUT", "/rounds/1/tables/2", { scores: [90, 70] });
    const second = await call("POST", "/rounds");
    expect(second).toMatchObject({ status: 201, body: { round: 2, bye: b } });
    await call("DELETE", "/rounds/2");
    await call("POST", "/rounds", {
      tables: [
        [c, a],
        [e, d],
      ],
    });
    await call("PUT", "/rounds/2/tables/1", { scores: [50, 55] });
    await call("PUT", "/rounds/2/tables/2", { scores: [40, 80] });
    await call("PUT", "/rounds/1/tables/2", { scores: [70, 90] });
    const row = (entrant, wins, buchholzCut1, difference) => ({
      entrant,
      wins,
      buchholzCut1,
      buchholzMedian: 0,
      difference,
    });
    expect((await read()).standings).toEqual([
      row(b, 2, 1, 20),
      row(a, 1, 2, -15),
      row(d, 1, 1, 40),
      row(c, 1, 1, -5),
      row(e, 1, 1, -40),
    ]);
    expect(await call("POST", "/rounds")).toEqual(refusal(409, "no-more-rounds"));
    expect(
      (await read("/log")).log
        .slice(6)
        .map(({ kind }) => kind)
        .join(" "),
    ).toBe("paired result result paired taken-back paired result result corrected");
    expect(await server.get("/api/events/nothing")).toMatchObject(refusal(404, "not-found"));
    expect((await server.post("/api/events", { name: "x", format: "swiss", tables: "real" })).status).toBe(400);
  });

  test("only the organiser can pair or overrule, and no token shows", async () => {
    const server = await serveHere();
    const { ids, token, tokens, call, read } = await organise(server, FOUR);
    const stranger = await organise(server, []);
    const tables = [ids.slice(0, 2), ids.slice(2)];
    await call("POST", "/rounds", { tables });
    const before = await read();
    for (const [method, path, body] of [
      ["POST", "/rounds", {}],
      ["PUT", "/rounds/1", { tables: tables.toReversed() }],
      ["DELETE", "/rounds/1"],
      ["PUT", "/rounds/1/clock", { running: true }],
      ["PUT", TABLE, { scores: [9, 0] }],
      ["DELETE", TABLE],
      ["PUT", `${TABLE}/ruling`, { winner: 0 }],
      ["DELETE", `${TABLE}/ruling`],
      ["PUT", "/rounds/1/tables/2/claim", { scores: [9, 0] }],
      ["PUT", "/rounds/1/tables/2/sheet", { record: sheet(["Cem", "Dora"]) }],
      ["POST", "/names", { names: ["Emil"] }],
      ["PATCH", `/entrants/${ids[1]}`, { withdrawn: true }],
      ["PATCH", `/entrants/${ids[0]}`, { name: "Ben" }],
      ["PATCH", "", { rounds: 1 }],
      ["DELETE", ""],
    ]) {
      const answers = await Promise.all(["", stranger.token, tokens[ids[0]]].map((as) => call(method, path, body, as)));
      expect(
        answers.map(({ status }) => status),
        `${method} ${path}`,
      ).toEqual([401, 401, 403]);
    }
    expect(await call("POST", `/entrants/${ids[1]}/token`, {}, tokens[ids[0]])).toEqual(refusal(409, "name-claimed"));
    expect(await read()).toEqual({ ...before, now: expect.any(Number) });
    expect(JSON.stringify([before, await read("/log")])).not.toMatch(new RegExp(`Hash|${token}|${tokens[ids[0]]}`));
    expect((await call("DELETE", "")).status).toBe(204);
    expect((await call("GET", "")).status).toBe(404);
  });

  test("results that are entered at once get a clear outcome", async () => {
    const { ids, tokens, call, read } = await organise(await serveHere(), [...FOUR, "Emil", "Fritzi"]);
    await call("POST", "/rounds", { tables: [ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)] });
    const seen = (await read()).rounds[0].tables[2].revision;
    const claim = (table, entrant, scores) =>
      call("PUT", `/rounds/1/tables/${table}/claim`, { scores }, tokens[ids[entrant]]);
    const overrule = (scores) => call("PUT", "/rounds/1/tables/3", { scores, seen });
    const [one, other] = await Promise.all([
      overrule([1, 2]),
      overrule([2, 1]),
      claim(1, 0, [80, 70]),
      claim(1, 1, [80, 70]),
      claim(2, 2, [80, 70]),
      claim(2, 3, [70, 80]),
    ]);
    expect([one, other].find(({ status }) => status !== 200)).toEqual(refusal(409, "table-changed"));
    expect((await read()).rounds[0].tables.map(({ games }) => games)).toEqual([
      [{ result: { scores: [80, 70] } }],
      [{ claims: [{ scores: [80, 70] }, { scores: [70, 80] }] }],
      [{ result: { scores: one.status === 200 ? [1, 2] : [2, 1] } }],
    ]);
  });

  test("a sheet gives the result, and the files keep names as text", async () => {
    const server = await serveHere();
    const { ids, path, tokens, call } = await organise(server, ["=1+1", 'Jürgen "J", Groß'], { ties: "half" });
    await call("POST", "/rounds", { tables: [ids] });
    const handIn = (record) => call("PUT", `${TABLE}/sheet`, { record }, tokens[ids[0]]);
    const record = sheet(['jürgen "j", groß', "somebody"]);
    expect(await handIn({ ...record, moves: [] })).toEqual(refusal(422, "bad-sheet"));
    expect((await handIn({ ...record, moves: ["pass"] })).status).toBe(422);
    expect((await handIn({})).body.error.code).toBe("not-a-record");
    await handIn(record);
    await call("PUT", `${TABLE}/claim`, { scores: [0, 2] }, tokens[ids[1]]);
    await call("POST", "/rounds", { tables: [ids] });
    await call("PUT", "/rounds/2/tables/1", { scores: [5, 5] });

    const file = async (name) => Buffer.from(await (await fetch(new URL(`${path}/${name}`, server.url))).arrayBuffer());
    expect(String(await file("standings.csv")).split("\r\n")).toEqual([
      "\ufeffRank,Name,Wins,Buchholz cut 1,Buchholz median,Difference,Remark",
      '1,"Jürgen ""J"", Groß",1.5,0.5,0,2,',
      "2,'=1+1,0.5,1.5,0,-2,",
      "",
    ]);
    expect(String(await file("standings.csv?language=de"))).toContain("\r\n2;'=1+1;0,5;1,5;0;-2;\r\n");
    expect(
      String(await file("results.csv"))
        .split("\r\n")
        .slice(1, 3),
    ).toEqual([
      `1,1,1,'=1+1,"Jürgen ""J"", Groß",0,2,"Jürgen ""J"", Groß",`,
      `2,1,1,'=1+1,"Jürgen ""J"", Groß",5,5,,tie`,
    ]);
    const games = Object.entries(unzipSync(await file("games.zip"))).map(([name, bytes]) => [
      name,
      JSON.parse(strFromU8(bytes)),
    ]);
    expect(games).toEqual([["round-1-table-1.json", { ...record, title: "Club night, round 1, table 1" }]]);
  });
});

describe("online", () => {
  const gameAt = (view, table = 0) => `/api/games/${view.rounds.at(-1).tables[table].games.at(-1).id}`;

  test("a duel's games have the right starters, wait for both, and report themselves", async () => {
    const server = await serveHere();
    const settings = { tables: "online", bestOf: 3, expansions: ["german-cathedrals"], clock: { minutes: 15 } };
    const { ids, tokens, call, read } = await organise(server, ["Ann", "Ben"], settings);
    await call("POST", "/rounds", { tables: [ids] });
    expect(await call("PUT", `${TABLE}/claim`, { scores: [9, 0] }, tokens[ids[0]])).toEqual(
      refusal(409, "reports-itself"),
    );
    for (const [index, players] of [
      ["Ann", "Ben"],
      ["Ben", "Ann"],
    ].entries()) {
      await eventually(async () => expect((await read()).rounds[0].tables[0].games).toHaveLength(index + 1));
      const path = gameAt(await read());
      const waiting = (await server.get(path, tokens[ids[0]])).body;
      expect(waiting).toMatchObject({ started: false, record: { players, expansions: ["german-cathedrals"] } });
      // Ben has lost his phone, and gets a new link.
      const { token } = (await call("POST", `/entrants/${ids[1]}/token`)).body;
      expect((await server.get(`${path}/seat`, tokens[ids[1]])).status).toBe(401);
      tokens[ids[1]] = token;
      expect((await server.get(path, token)).body.started).toBe(true);
      await server.post(`${path}/resignation`, {}, token);
    }
    await eventually(async () => expect((await read()).standings[0]).toMatchObject({ entrant: ids[0], wins: 1 }));
    expect((await read()).rounds[0].tables[0].games.map(({ result }) => result.forfeit)).toEqual([1, 1]);
  });

  test("absence loses, a ruling stops a game, and lifting it makes a new one", async () => {
    const database = newSqliteFile();
    const server = await serveHere({ database });
    const { ids, tokens, call, read } = await organise(server, FOUR, { tables: "online" });
    await call("POST", "/rounds", { tables: [ids.slice(0, 2), ids.slice(2)] });
    const [first, second] = [gameAt(await read()), gameAt(await read(), 1)];
    const statusOf = async (path) => (await server.get(path)).body.status;
    for (const id of ids.slice(0, 2)) await server.get(first, tokens[id]);
    expect(await statusOf(first)).toBe("running");
    await call("PUT", `${TABLE}/ruling`, { winner: 1 });
    await eventually(async () => expect(await statusOf(first)).toBe("called-off"));

    await call("PATCH", "", { absenceMinutes: 0.001 });
    expect(gameAt((await call("DELETE", `${TABLE}/ruling`)).body)).not.toBe(first);
    const rulingAt = async (table) => (await read()).rounds[0].tables[table].ruling;
    await eventually(async () => expect(await rulingAt(0)).toEqual({ winner: "neither", reason: "absent" }));

    // Rather than wait a quarter of an hour for Cem, the test moves the job's time.
    await server.get(second, tokens[ids[3]]);
    const db = await openDatabase(database);
    await db.updateTable("jobs").set({ due: 0 }).where("kind", "=", "event-absence").execute();
    await db.destroy();
    await eventually(async () => expect(await rulingAt(1)).toEqual({ winner: 1, reason: "absent" }));
    await eventually(async () => expect(await statusOf(second)).toBe("called-off"));
  });
});
