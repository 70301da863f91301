import { ArrangementError } from "../../../engine/arrangement.ts";
import { RecordError } from "../../../record/error.ts";
import { StudyError } from "../../../study/error.ts";
import type { Step } from "../../../study/tree.ts";
import { describeProblem, describeRefusal } from "../../../text/errors.ts";
import type { Translate } from "../../../text/i18n.ts";
import { describeTile } from "../../../text/moves.ts";
import { capitalised, Narrator } from "../../game/narrator.ts";
import { strings as gameStrings } from "../../game/strings.ts";
import { i18n } from "../../i18n.ts";
import { strings } from "./strings.ts";

export type Fault = RecordError | StudyError | ArrangementError;

export const isFault = (value: unknown): value is Fault =>
  value instanceof RecordError || value instanceof StudyError || value instanceof ArrangementError;

/** Gives a refusal in place of throwing it. */
export function orFault<T>(attempt: () => T): T | Fault {
  try {
    return attempt();
  } catch (error) {
    if (isFault(error)) return error;
    throw error;
  }
}

export function describeFault(words: Translate, error: Fault): string {
  if (error instanceof RecordError) return describeProblem(words, error.problem);
  if (error instanceof StudyError) {
    const { code, ...values } = error.fault;
    const reason = "problem" in values ? describeProblem(words, values.problem) : undefined;
    return strings.t(`fault.${code}`, { ...values, reason });
  }
  const { refusal, square, tile } = error;
  const where = square && `${new Narrator(gameStrings.t, words, []).where(square)} (${square.x},${square.y})`;
  const culprit = where ?? (tile && describeTile(words, tile));
  const reason = describeRefusal(words, refusal);
  return culprit ? `${capitalised(culprit)}: ${reason}` : reason;
}

/** Its moves, as the game's announcements have them. */
export function describeStep(
  say: Narrator,
  { moves, player, phase }: Pick<Step, "moves" | "player" | "phase">,
): string {
  return moves.map((move, at) => say.move({ move, player, phase: at === 0 ? phase : undefined })).join(" ");
}

/** "+3.5", or a whole number once it is certain. */
export function formatMargin(margin: number): string {
  const digits = Number.isInteger(margin) ? 0 : 1;
  const options = { signDisplay: "exceptZero", minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return margin.toLocaleString(i18n.language, options).replace("-", "−");
}
