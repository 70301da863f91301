// The place in a review, as the end of its address: `/turn/12`, `/turn/12/better`, `/turn/12/try`, `/puzzles/3-12-40/2`.
export type Side = "played" | "better";

export type ReviewPlace =
  /** `side` is the one of the two turns that the board shows alone. */
  | { mode: "browse"; step: number; side?: Side }
  | { mode: "try"; step: number }
  /** The steps of all the puzzles, and of the one on show. */
  | { mode: "puzzle"; steps: number[]; step: number };

/** What makes no sense in a game of so many turns is its end. */
export function parsePlace(path: string, turns: number): ReviewPlace {
  const [, name, numbers = "", detail] = path.split("/");
  const steps = /^\d+(-\d+)*$/.test(numbers) ? [...new Set(numbers.split("-").map(Number))] : [];
  const isTurn = (step: number): boolean => step >= 1 && step <= turns;
  const [step] = steps;
  if (name === "puzzles" && steps.length > 0 && steps.every(isTurn))
    return { mode: "puzzle", steps, step: steps[Number(detail) - 1] ?? step };
  if (name !== "turn" || !(step <= turns)) return { mode: "browse", step: turns + 1 };
  if (isTurn(step) && detail === "try") return { mode: "try", step };
  const isSide = isTurn(step) && (detail === "played" || detail === "better");
  return { mode: "browse", step, ...(isSide && { side: detail }) };
}

export function makePlace(place: ReviewPlace, turns: number): string {
  if (place.mode === "puzzle") return `/puzzles/${place.steps.join("-")}/${place.steps.indexOf(place.step) + 1}`;
  if (place.step > turns) return "";
  const detail = place.mode === "try" ? "try" : place.side;
  return `/turn/${Math.max(0, place.step)}${detail ? `/${detail}` : ""}`;
}
