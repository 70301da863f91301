// The position that is being set up, kept over a reload.
import { useMemo, useState } from "react";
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

export function useSetUp(): Editing & { undo?: () => void } {
  const file = useStored(setUpDraft);
  const setUp = useMemo(() => {
    const kept = file && orFault(() => parsePosition(file));
    return !kept || isFault(kept) ? freshSetUp() : kept;
  }, [file]);
  const [earlier, setEarlier] = useState<SetUp[]>([]);
  const last = earlier.at(-1);
  const change = (next: SetUp): void => {
    setEarlier([...earlier, setUp]);
    keepSetUp(next);
  };
  const undo = (to: SetUp): void => {
    setEarlier(earlier.slice(0, -1));
    keepSetUp(to);
  };
  return { setUp, change, undo: last && (() => undo(last)) };
}
