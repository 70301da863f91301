// The inputs of a hunch. Most are the first of a table, and what is put twice adds up.
import { hunchInputs } from "../evaluation/inputs.ts";
import { FREE, OWNERS } from "./outlook.ts";

/** By the engine's numbers. */
export const KINDS = ["field", "city", "road"];
export const JOINED = [
  "count",
  "worth",
  "added",
  "closed",
  "closed worth",
  "finish",
  "finish worth",
  "gaps",
  "marked",
  "dead",
  "crowded",
];
export const [COUNT, WORTH, ADDED, CLOSED, CLOSED_WORTH, FINISH, FINISH_WORTH, GAPS, MARKED, DEAD, CROWDED] =
  JOINED.keys();
const PLAIN_AND_WORTH = ["chance", "worth"];

export const MOVER_SHORT = hunchInputs(["mover short of meeples"]);
export const MOVER_OUT = hunchInputs(["mover out of meeples"]);
export const JOINS = hunchInputs(KINDS, OWNERS, JOINED);
export const SWINGS = hunchInputs(KINDS, ["swing", "swing of votes"]);
export const FORMER = hunchInputs(["former"], KINDS, ["mine", "theirs"], PLAIN_AND_WORTH);
export const HINDERS = hunchInputs(["hinders"], KINDS, ["mine", "theirs"], [...PLAIN_AND_WORTH, "kill", "touch"]);
export const NEARS = hunchInputs(KINDS, OWNERS.slice(0, FREE), ["nears mine", "nears theirs"], PLAIN_AND_WORTH);
export const SERVES = hunchInputs(["serves building"], ["count", "added", "finish", "gaps", "former"]);
export const CLOISTERS = hunchInputs(["cloisters"], ["around", "chance", "rescued", "hindered", "killed"]);
export const BUILDS = hunchInputs(["builds"], ["cloister", "other"], ["count", "neighbours", "finish", "roads"]);
export const FARMED = hunchInputs(["farmed city"], ["finish", "former", "hindered"]);
export const COMPANION = hunchInputs(["companion on"], KINDS);
export const CLAIMS = hunchInputs(["best claim"], KINDS);
export const SQUARE = hunchInputs(["square"], ["scarcity", "approaches"]);
