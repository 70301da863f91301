// Holds our score against that of the site which a game came from.
import { excerpt } from "../../record/error.ts";
import type { GameRecord } from "../../record/record.ts";
import { replay } from "../../record/replay.ts";
import { say, type Translate } from "../i18n.ts";

/** A whole sentence, if the two differ. Once the game is undone or played on, the log's count no longer applies. */
export function describeOtherScore(t: Translate, record: GameRecord): string | undefined {
  const { origin, moves } = record;
  if (origin?.count?.at !== moves.length) return undefined;
  const [theirs, ours] = [origin.count.scores, replay(record).scores].map((scores) => scores.join(" : "));
  return theirs === ours ? undefined : say(t, "otherScore", { site: excerpt(origin.site), theirs, ours });
}
