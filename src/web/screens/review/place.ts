// The place in a review, as the end of its address: `/turn/12`, `/turn/12/better`, `/turn/12/try`, `/puzzles/3-12-40/2`.
// `labels` are those of the game's steps, from the first: "12" for a turn, and "12.1" for another of its decisions.
export type Side = "played" | "better";

export type ReviewPlace =
  /** `side` is the one of the two turns that the board shows alone. */
  | { mode: "browse"; step: number; side?: Side }
  | { mode: "try"; step: number }
  /** The steps of all the puzzles, and of the one on show. */
  | { mode: "puzzle"; steps: number[]; step: number };

/** What makes no sense in this game is its end. */
export function parsePlace(path: string, labels: readonly string[]): ReviewPlace {
  const [, name, named = "", detail] = path.split("/");
  const steps = [...new Set(named.split("-"))].map((label) => labels.indexOf(label) + 1);
  const [step] = steps;
  if (name === "puzzles" && !steps.includes(0))
    return { mode: "puzzle", steps, step: steps[Number(detail) - 1] ?? step };
  if (name !== "turn" || step === 0) return { mode: "browse", step: path === "/turn/0" ? 0 : labels.length + 1 };
  if (detail === "try") return { mode: "try", step };
  return { mode: "browse", step, ...((detail === "played" || detail === "better") && { side: detail }) };
}

export function makePlace(place: ReviewPlace, labels: readonly string[]): string {
  const labelAt = (step: number): string => labels[step - 1] ?? "0";
  if (place.mode === "puzzle")
    return `/puzzles/${place.steps.map(labelAt).join("-")}/${place.steps.indexOf(place.step) + 1}`;
  if (place.step > labels.length) return "";
  const detail = place.mode === "try" ? "try" : place.side;
  return `/turn/${labelAt(place.step)}${detail ? `/${detail}` : ""}`;
}
