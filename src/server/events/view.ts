import { fixturesToCome, isFinished, nextStage } from "../../events/schedule.ts";
import { placesOf } from "../../events/standings.ts";
import type { EventView, Tournament } from "../../protocol/events.ts";

/** An event as everybody may see it. */
export function viewOf(id: string, event: Tournament): EventView {
  return {
    id,
    standings: placesOf(event).map(({ rank, progress, meetings, ...standing }) => standing),
    ...event,
    next: nextStage(event),
    finished: isFinished(event),
    fixtures: fixturesToCome(event),
    now: Date.now(),
  };
}
