// Clears away what nobody will come back to.
import type { Platform, Subject } from "./subject.ts";

const HOUR_MS = 3_600_000;
const ANSWERS_KEPT_MS = 24 * HOUR_MS;
const LOBBIES_PER_ROUND = 500;

/** A game that is part of something is left to that; one of the first release has no time, and stays. */
async function expireLobbies({ db, games, limits }: Platform): Promise<void> {
  const stale = await db
    .selectFrom("games")
    .select("id")
    .where("status", "=", "waiting")
    .where("made_at", "<", Date.now() - limits["lobby-hours"] * HOUR_MS)
    .where("tag", "is", null)
    .limit(LOBBIES_PER_ROUND)
    .execute();
  await Promise.all(stale.map(({ id }) => games.callOff(id, { reason: "expired" }, { onlyWaiting: true })));
}

export const housekeeping: Subject = {
  name: "housekeeping",
  start: (platform) => ({
    jobs: {
      "expire-lobbies": { every: 60_000, run: () => expireLobbies(platform) },
      "forget-answers": {
        every: HOUR_MS,
        run: () =>
          platform.db
            .deleteFrom("answers")
            .where("made_at", "<", Date.now() - ANSWERS_KEPT_MS)
            .execute(),
      },
    },
  }),
};
