// What the player is told at each step of a turn.
import { confirmation, rotationsAt } from "./drafts.ts";
import { markersOf, pageOf } from "./markers.ts";
import type { Narrator } from "./narrator.ts";
import { actionWords, describeOption } from "./option-words.ts";
import { partWords } from "./parts.ts";
import type { Session } from "./session.ts";
import { actionOf, putsFigure, type Turn } from "./turn.ts";

export function headlineOf({ t }: Narrator, { seats, stalled }: Session, { settled: game }: Turn): string {
  const { name, mine, level } = seats[game.toMove];
  const whose = mine && seats.filter((seat) => seat.mine).length === 1 ? "yours" : "theirs";
  // A choice before the draw is no news to those who wait.
  const own = (mine || !game.decision?.opensTurn) && partWords(`decision.${game.phase}.${whose}`, { name });
  return own || t(whose === "theirs" && level && !stalled ? "turn.thinking" : `turn.${whose}`, { name });
}

export function promptOf(say: Narrator, turn: Turn): string {
  const { t } = say;
  const { step, placement, choice, settled } = turn;
  if (step === "waiting" || step === "over") return "";
  if (step === "covered") return t("hand.covered");
  if (step === "place") {
    if (turn.placements.length === 0) return t("hand.misfit");
    if (!placement) return t("turn.chooseSquare");
    const count = rotationsAt(turn, placement).length;
    return count > 1 ? t("turn.mayRotate", { ways: count }) : t("turn.fitsOneWay");
  }
  if (choice) {
    const said = describeOption(say, settled, choice);
    const mayMove = turn.within && putsFigure(choice) && markersOf(turn).length > 1;
    return mayMove ? t("turn.orElsewhere", { choice: said }) : said;
  }
  if (turn.within) return t("turn.whichTile");
  const action = actionOf(turn);
  if (action && putsFigure(action.choices[0].move) && pageOf(turn).pages > 1) return t("turn.tapAny");
  if (step !== "figure") return partWords(`decision.${step}.prompt`) ?? "";
  if (action) return actionWords(say, action, "prompt") ?? t("turn.chooseSpot");
  return t(turn.actions.length === 0 ? "turn.onlyPass" : "turn.noSpot");
}

export function confirmLabel(say: Narrator, turn: Turn): string {
  const { t } = say;
  const { step, choice, settled } = turn;
  if (step === "covered") return t("hand.show", { name: say.names[settled.toMove] });
  if (step === "waiting" || step === "over") return t("turn.waiting");
  if (step === "place") return t(choice && "moves" in (confirmation(turn) ?? {}) ? "turn.placeAndEnd" : "turn.place");
  const action = choice && actionOf(turn);
  if (action) return actionWords(say, action, "confirm") ?? t("turn.confirm");
  return partWords(`decision.${step}.decline`) ?? t("turn.pass");
}
