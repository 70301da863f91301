// The position that is being set up, kept over a reload.
import { useMemo } from "react";
import { MIN_PLAYERS } from "../../../rules/types.ts";
import { arrangementOf, parsePosition, type SetUp } from "../../../study/position.ts";
import { gameAt } from "../../../study/study.ts";
import { useStored } from "../../storage.ts";
import { emptyRecord, keepSetUp, setUpDraft } from "./saved.ts";
import { isFault, orFault } from "./wording.ts";

export interface Editing {
  setUp: SetUp;
  change(setUp: SetUp): void;
}

/** Only the start tile. */
export function freshSetUp(record = emptyRecord({ players: MIN_PLAYERS })): SetUp {
  return { record, start: arrangementOf(gameAt({ record })) };
}

function setUpIn(file: object | undefined): SetUp {
  const kept = file && orFault(() => parsePosition(file));
  return !kept || isFault(kept) ? freshSetUp() : kept;
}

/** These outlive the screen, so that a position from the analysis board does not replace one for good. */
const earlier: SetUp[] = [];

export function changeSetUp(next: SetUp): void {
  earlier.push(setUpIn(setUpDraft.read()));
  keepSetUp(next);
}

export function useSetUp(): Editing & { undo?: () => void } {
  const file = useStored(setUpDraft);
  const setUp = useMemo(() => setUpIn(file), [file]);
  const undo = (): void => keepSetUp(earlier.pop() ?? setUp);
  return { setUp, change: changeSetUp, undo: earlier.length > 0 ? undo : undefined };
}
