import type { OwnSeats } from "../../protocol/players.ts";
import type { Subject } from "../platform/subject.ts";
import { accountRoutes } from "./account-routes.ts";
import { avoidanceRoutes } from "./avoidances.ts";
import { type Departure, EXPIRE_GUEST, expireGuest, HANG_UP, SEE_OFF, seeOff } from "./departure.ts";
import { entryRoutes } from "./entry-routes.ts";
import { playerRoutes } from "./routes.ts";
import { onSeatsChange, unfinishedSeats } from "./seats.ts";
import { admitOwner, whoIs } from "./sign-ins.ts";
import { schema } from "./tables.ts";

export const players: Subject = {
  ...schema,
  start(platform) {
    const { db, topics } = platform;

    onSeatsChange(platform, (_game, concerned) => {
      for (const player of concerned) topics.changed(`player:${player}`);
    });

    return {
      async routes(app) {
        for (const routes of [entryRoutes, playerRoutes, accountRoutes, avoidanceRoutes]) {
          await app.register(routes, { platform });
        }
      },
      identify: async (request, token) => (await whoIs(platform, request, token))?.id,
      jobs: {
        [SEE_OFF]: { run: (player, departure) => seeOff(platform, player, departure as Departure) },
        [HANG_UP]: { run: async (player) => topics.disconnect(player) },
        [EXPIRE_GUEST]: { run: (player) => expireGuest(platform, player) },
      },
      topics: {
        player: {
          admit: admitOwner,
          snapshot: async (player): Promise<OwnSeats> => ({ seats: await unfinishedSeats(db, player) }),
        },
      },
    };
  },
};
