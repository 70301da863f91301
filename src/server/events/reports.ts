// What an online event hears from its games: results, and absence.
import { inTurnOrder, type OpenTable } from "../../events/outcome.ts";
import { rule, setResult } from "../../events/results.ts";
import type { Deed, Side, Tournament } from "../../protocol/events.ts";
import type { Platform, SubjectParts } from "../platform/subject.ts";
import type { GameSummary } from "../rooms/summary.ts";
import { ABSENCE_JOB, eventOfTag, liveGames, STOP_JOB } from "./games.ts";
import type { EventStore } from "./store.ts";

function resultOf(event: Tournament, { round, table, game }: OpenTable, { seats }: GameSummary): Deed[] {
  const sides = inTurnOrder(seats, game);
  const left = sides.findIndex(({ forfeit }) => forfeit);
  const forfeit = left < 0 ? undefined : (left as Side);
  return setResult(event, { round, table, game: game + 1 }, { scores: [sides[0].score, sides[1].score], forfeit });
}

/** It loses the whole of a duel, so that nobody waits twice. */
function absenceOf(event: Tournament, { round, table, game }: OpenTable, { seats, calledOff }: GameSummary): Deed[] {
  const came = seats.map(({ status }, seat) => status === "taken" && seat !== calledOff?.seat);
  const [first, second] = inTurnOrder(came, game);
  const winner = first === second ? "neither" : first ? 0 : 1;
  return rule(event, { round, table }, { winner, reason: "absent" });
}

export function gameReports({ games }: Platform, store: EventStore): Pick<SubjectParts, "consumers" | "jobs"> {
  /** News of a game that no table waits for, be it old or heard twice, changes nothing. */
  function hear(summary: GameSummary): Promise<void> {
    return store.attend(eventOfTag(summary.tag) as string, ({ event, log }) => {
      const open = liveGames(event).get(summary.id);
      if (open) log((summary.status === "finished" ? resultOf : absenceOf)(event, open, summary));
    });
  }

  return {
    consumers: {
      "event-results": {
        wants: ({ kind, tag }) => (kind === "finished" || kind === "called-off") && eventOfTag(tag) !== undefined,
        consume: hear,
      },
    },
    jobs: {
      [ABSENCE_JOB]: {
        async run(id) {
          const summary = await games.summary(id);
          if (summary.status === "waiting") await hear(summary);
        },
      },
      [STOP_JOB]: { run: async (id) => void (await games.callOff(id)) },
    },
  };
}
