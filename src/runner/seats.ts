import { LEVELS, type Level } from "../ai/levels.ts";
import type { Seat } from "../record/record.ts";

/** Plays for someone who has left, and for a computer whose level we do not have. */
const STAND_IN: Level = "journeyman";

/** A level as a record may spell it, if it is one of ours. */
export function parseLevel(text: string | undefined): Level | undefined {
  return LEVELS.find((level) => level === text?.trim().toLowerCase());
}

export function levelAt({ level }: Seat, hasLeft: boolean): Level | undefined {
  return level === undefined && !hasLeft ? undefined : (parseLevel(level) ?? STAND_IN);
}
