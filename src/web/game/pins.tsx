// What the game screen pins to the board.
import { Ban, Check } from "lucide-react";
import { sameSquare } from "../../rules/places.ts";
import type { Pin } from "../board/props.ts";
import { useMediaQuery } from "../settings.ts";
import { type LogEntry, signed } from "./log.ts";
import { type Marker, markersOf } from "./markers.ts";
import type { Narrator } from "./narrator.ts";
import { confirmLabel } from "./prompts.ts";
import { placeOfEvent } from "./scene.ts";
import { isActive } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

/** Saves a mouse the way to the turn's panel. It repeats the button there, so other means of input skip it. */
export function useConfirmPin({ turn, confirm }: TurnControl, say: Narrator): Pin[] {
  const mouse = useMediaQuery("(pointer: fine)");
  const { placement, choice, step } = turn;
  if (!mouse || !isActive(turn)) return [];
  const subject = choice && "x" in choice ? choice : step === "figure" && placement;
  if (!subject) return [];
  const at = { x: subject.x, y: subject.y };
  // It would cover a marker nearby.
  const covers = ({ choice: { anchor } }: Marker): boolean =>
    anchor.at === "corner" ||
    ("x" in anchor && !sameSquare(anchor, at) && Math.hypot(anchor.x - at.x, anchor.y - at.y) < 2.5);
  if (markersOf(turn).some(covers)) return [];
  const passes = !choice;
  const content = (
    <button
      type="button"
      className="confirm-pin"
      data-passes={passes}
      tabIndex={-1}
      aria-hidden
      title={confirmLabel(say, turn)}
      aria-disabled={!confirm}
      onMouseDown={(event) => event.preventDefault()}
      onClick={confirm}
    >
      {passes ? (
        <>
          <Ban size={18} /> {confirmLabel(say, turn)}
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
  const at = entry?.event && placeOfEvent(entry.event);
  if (entry?.event?.kind !== "scoring" || !at) return [];
  const content = (
    <span className="points-badge points-pin" aria-hidden>
      {signed(entry.event.points)}
    </span>
  );
  return [{ key: entry.id, at, content }];
}
