import type { Lobby } from "../../protocol/lobby.ts";
import { poolOf } from "../../protocol/pools.ts";
import type { Subject } from "../platform/subject.ts";
import { hasBlocked } from "../players/avoidances.ts";
import { onSeatsChange } from "../players/seats.ts";
import { admitOwner } from "../players/sign-ins.ts";
import type { GameSummary } from "../rooms/summary.ts";
import { checkFirstMove, FIRST_MOVE } from "./first-moves.ts";
import { ANYBODY, challengesOf, lobbyOf, waitingIn } from "./listings.ts";
import { Matchmaker } from "./matchmaker.ts";
import { offerRoutes } from "./offer-routes.ts";
import { reject } from "./rejections.ts";
import { seekRoutes } from "./seek-routes.ts";
import { seekTopic } from "./seek-topic.ts";
import { schema } from "./tables.ts";

const ROUND_MS = 1000;

export const lobby: Subject = {
  ...schema,
  start(platform) {
    const { db, topics } = platform;
    const matchmaker = new Matchmaker(platform);
    const seeks = seekTopic(platform);
    /** Cleared to have the next round show the lobby afresh: rated games come and go too fast to show each. */
    let shownWaiting = "";

    /** Ranges widen and seeks lapse with time alone. */
    async function round(): Promise<void> {
      await matchmaker.run();
      const waiting = JSON.stringify(await waitingIn(db));
      if (waiting !== shownWaiting) topics.changed("lobby");
      shownWaiting = waiting;
    }

    /** A newcomer may be shown a count that comes and goes between two rounds, and must then be told again. */
    async function snapshot(): Promise<Lobby> {
      const shown = await lobbyOf(platform);
      if (JSON.stringify(shown.waiting) !== shownWaiting) shownWaiting = "";
      return shown;
    }

    async function showChange({ id, status, tag }: GameSummary): Promise<void> {
      if (poolOf(tag)) {
        shownWaiting = "";
        return;
      }
      const offers = await db.selectFrom("offers").select("guest").where("game", "=", id).execute();
      const over = status === "finished" || status === "called-off";
      if (over && offers.length > 0) await db.deleteFrom("offers").where("game", "=", id).execute();
      for (const { guest } of offers) topics.changed(guest === ANYBODY ? "lobby" : `challenges:${guest}`);
    }

    // The sweep reports an outage, and every topic is sent afresh after it.
    const note = (err: unknown): void => platform.log.debug({ err }, "the lobby is behind");
    const rounds = setInterval(() => round().catch(note), ROUND_MS);
    onSeatsChange(platform, (game) => void showChange(game).catch(note));

    return {
      async routes(app) {
        await app.register(seekRoutes, { platform, matchmaker });
        await app.register(offerRoutes, { platform });
      },
      async beforeJoin(game, { player }) {
        if (!player) return;
        const { seats, host } = await platform.games.summary(game);
        const { owner } = seats[host];
        // One who has a seat already may be sending their request again.
        if (!owner || seats.some((seat) => seat.owner === player)) return;
        if (await hasBlocked(db, owner, player)) throw reject("not-welcome");
      },
      jobs: {
        [FIRST_MOVE]: { run: (game) => checkFirstMove(platform, game) },
        "lobby.clear-seeks": {
          every: 60_000,
          run: async () => void (await db.deleteFrom("seeks").where("alive_until", "<", Date.now()).execute()),
        },
      },
      topics: {
        seek: seeks.topic,
        lobby: { admit: async () => "anybody", snapshot },
        challenges: { admit: admitOwner, snapshot: (player) => challengesOf(platform, player) },
      },
      stop() {
        clearInterval(rounds);
        seeks.stop();
        return matchmaker.idle();
      },
    };
  },
};
