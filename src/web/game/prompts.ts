// What the player is told at each step of a turn.
import type { Translate } from "../i18n.ts";
import type { Narrator } from "./narrator.ts";
import type { Session } from "./session.ts";
import type { strings } from "./strings.ts";
import { rotationsAt, type Turn } from "./turn.ts";

type T = Translate<typeof strings>;

export function headlineOf(t: T, { game, seats, stalled }: Session): string {
  const { name, mine, level } = seats[game.toMove];
  const you = mine && seats.filter((seat) => seat.mine).length === 1;
  if (game.phase === "dragon") return t(you ? "dragon.yours" : "dragon.theirs", { name });
  return you ? t("turn.yours") : t(level && !stalled ? "turn.thinking" : "turn.theirs", { name });
}

export function promptOf(t: T, say: Narrator, turn: Turn): string {
  const { step, placement, choice, action } = turn;
  if (step === "dragon") return t("dragon.prompt");
  if (step === "place") {
    if (!placement) return t("turn.chooseSquare");
    const count = rotationsAt(turn, placement).length;
    return count > 1 ? t("turn.mayRotate", { ways: count }) : t("turn.fitsOneWay");
  }
  if (step !== "figure") return "";
  if (choice && "spot" in choice) return say.choice(turn.trial, choice);
  if (action === "recall") return t("turn.recall", { sum: say.abbot(turn.trial) });
  if (action === "fairy" || action === "princess") return t(`turn.${action}`);
  if (turn.actions.length === 0) return t("turn.onlyPass");
  return t(action ? "turn.chooseSpot" : "turn.noSpot");
}

export function confirmLabel(t: T, { step, choice, actions, placement }: Turn): string {
  if (step === "figure") return t(choice ? "turn.confirm" : "turn.pass");
  return t(placement && actions.length === 0 ? "turn.placeAndEnd" : "turn.place");
}
