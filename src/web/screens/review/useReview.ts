// Runs a game's review: the whole of it at a glance, and then turn after turn more closely.
import { useEffect, useEffectEvent, useState } from "react";
import { type GameRecord, writeRecord } from "../../../record/record.ts";
import type { Review } from "../../../review/turns.ts";
import { announce } from "../../ui/notices.tsx";
import { ask } from "./analyst.ts";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";

export interface Analysis {
  /** Undefined until the first glance is done. */
  review?: Review;
  /** How many turns have had the closer look. */
  done: number;
  state: "working" | "stopped" | "failed" | "done";
  cancel(): void;
  resume(): void;
}

/** By the record's text, so that coming back to a review does not start it again. */
const reviews = new Map<string, Review>();

const openTurns = (review: Review): Review["turns"] => review.turns.filter(({ isFinal }) => !isFinal);

/** The turn on show comes first. */
async function advance(record: GameRecord, review: Review | undefined, shownMove?: number): Promise<Review> {
  if (!review) return ask((judge) => judge.glanceAt(record));
  const open = openTurns(review);
  const next = open.find(({ move }) => move === shownMove) ?? open[0];
  const closer = await ask((judge) => judge.lookCloser(record, next));
  return { ...review, turns: review.turns.map((turn) => (turn === next ? closer : turn)) };
}

/** `record` must not change while the component lives. */
export function useReview({ record, turns }: Subject, shownStep: number): Analysis {
  const shownMove = turns[shownStep - 1]?.move;
  const [review, setReview] = useState(() => reviews.get(writeRecord(record)));
  const [halt, setHalt] = useState<"stopped" | "failed">();
  const left = review && openTurns(review).length;
  const state = left === 0 ? "done" : (halt ?? "working");
  const step = useEffectEvent((from?: Review) => advance(record, from, shownMove));

  useEffect(() => {
    if (state !== "working") return;
    let wanted = true;
    step(review).then(
      (next) => {
        if (!wanted) return;
        reviews.set(writeRecord(record), next);
        setReview(next);
        if (openTurns(next).length === 0) announce(strings.t("progress.done"));
      },
      () => wanted && setHalt("failed"),
    );
    return () => {
      wanted = false;
    };
  }, [record, review, state]);

  const done = review?.turns.filter(({ part, isFinal }) => part === 0 && isFinal).length ?? 0;
  return { review, done, state, cancel: () => setHalt("stopped"), resume: () => setHalt(undefined) };
}
