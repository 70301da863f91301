// What the game screen pins to the board.
import { Ban, Check } from "lucide-react";
import type { Pin } from "../board/props.ts";
import { useStrings } from "../i18n.ts";
import { useMediaQuery } from "../settings.ts";
import type { LogEntry } from "./log.ts";
import { confirmLabel } from "./prompts.ts";
import { placeOfEvent } from "./scene.ts";
import { strings } from "./strings.ts";
import { sameSquare, spotMoves } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

/** Saves a mouse the way to the turn's panel. It repeats the button there, so other means of input skip it. */
export function useConfirmPin({ turn, confirm }: TurnControl): Pin[] {
  const t = useStrings(strings);
  const mouse = useMediaQuery("(pointer: fine)");
  const { placement } = turn;
  if (!mouse || !placement || turn.step === "waiting") return [];
  const at = { x: placement.x, y: placement.y };
  // It would cover a spot on the next tile.
  if (spotMoves(turn).some((spot) => !sameSquare(spot, at))) return [];
  const passes = turn.step === "figure" && !turn.choice;
  const content = (
    <button
      type="button"
      className="confirm-pin"
      data-passes={passes}
      tabIndex={-1}
      aria-hidden
      title={confirmLabel(t, turn)}
      aria-disabled={!confirm}
      onMouseDown={(event) => event.preventDefault()}
      onClick={confirm}
    >
      {passes ? (
        <>
          <Ban size={18} /> {t("turn.pass")}
        </>
      ) : (
        <Check size={22} strokeWidth={3} />
      )}
    </button>
  );
  return [{ key: "confirm", at, side: "below", content }];
}

/** Marks where a scoring was made. */
export function pointsPin(entry: LogEntry | undefined): Pin[] {
  if (entry?.event?.kind !== "scoring") return [];
  const content = (
    <span className="points-badge points-pin" aria-hidden>
      +{entry.event.points}
    </span>
  );
  return [{ key: entry.id, at: placeOfEvent(entry.event), content }];
}
