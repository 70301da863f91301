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
  "wait",
];
export const [COUNT, WORTH, ADDED, CLOSED, CLOSED_WORTH, FINISH, FINISH_WORTH, GAPS, MARKED, DEAD, CROWDED, WAIT] =
  JOINED.keys();
const PLAIN_AND_WORTH = ["chance", "worth"];

export const MOVER_SHORT = hunchInputs(["mover short of meeples"]);
export const MOVER_OUT = hunchInputs(["mover out of meeples"]);
export const JOINS = hunchInputs(KINDS, OWNERS, JOINED);
export const SWINGS = hunchInputs(KINDS, ["swing", "swing of votes"]);
export const FORMER = hunchInputs(["former"], KINDS, ["mine", "theirs"], PLAIN_AND_WORTH);
export const HINDRANCES = [...PLAIN_AND_WORTH, "kill", "touch", "delay"];
export const HINDERS = hunchInputs(["hinders"], KINDS, ["mine", "theirs"], HINDRANCES);
export const NEARS = hunchInputs(KINDS, OWNERS.slice(0, FREE), ["nears mine", "nears theirs"], PLAIN_AND_WORTH);
export const SERVES = hunchInputs(
  ["serves building"],
  ["count", "added", "finish", "gaps", "former", "wait", "closed"],
);
export const CLOISTERS = hunchInputs(["cloisters"], ["around", "chance", "rescued", "hindered", "killed"]);
export const BUILDS = hunchInputs(["builds"], ["cloister", "other"], ["count", "neighbours", "finish", "roads"]);
export const FARMED = hunchInputs(["farmed city"], ["finish", "former", "hindered"]);
export const COMPANION = hunchInputs(["companion on"], KINDS);
export const CLAIMS = hunchInputs(["best claim"], KINDS);
export const SQUARE = hunchInputs(["square"], ["scarcity", "approaches"]);
export const NEAR_SWINGS = hunchInputs(["near swing"], KINDS, ["held", "claimed"], ["likely", "forced"]);
/** What a way to join two features would bring the player. */
const WAYS = ["gain", "loss", "for mine", "for theirs"];
export const [GAIN, LOSS, FOR_MINE, FOR_THEIRS] = WAYS.keys();
export const WAYS_A_KIND = WAYS.length;
export const WAYS_FILLED = hunchInputs(["fills way"], KINDS, WAYS, ["likely", "forced"]);
export const WAYS_CHANGED = hunchInputs(["changes way"], KINDS, WAYS, ["likely", "forced"]);
export const EXPOSES = hunchInputs(
  ["exposes"],
  ["mine", "theirs"],
  ["trap", "trap worth", "road or city", "field", "nearer trap", "nearer trap worth"],
);
