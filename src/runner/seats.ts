import { LEVELS, type Level } from "../ai/levels.ts";

/** A level as a record may spell it, if it is one of ours. */
export function parseLevel(text: string | undefined): Level | undefined {
  return LEVELS.find((level) => level === text?.trim().toLowerCase());
}
