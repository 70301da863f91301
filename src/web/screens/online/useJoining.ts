// Taking a seat. The request is stored until the server has answered it, since a seat whose answer is lost is taken all
// the same: sending the same key again, even after a reload, brings its token.
import { useEffect, useReducer } from "react";
import * as z from "zod/mini";
import type { Ticket } from "../../../protocol/games.ts";
import { type ApiError, gamePath, newRequestKey, post } from "../../net/api.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { notify } from "../../ui/notices.tsx";
import { introduce } from "./requests.ts";
import { holdSeat } from "./seats.ts";

const RETRY_MS = 3000;

const unanswered = new BrowserStore("online-join", 1, z.object({ name: z.string(), key: z.string() }));

export async function askForSeat(id: string, name: string): Promise<void> {
  // First, since a key holds only for the one who first sent it.
  await introduce(name);
  if (!unanswered.read(id)) unanswered.write({ name, key: newRequestKey() }, id);
}

/** Sends what `askForSeat` has stored. True until it is answered. */
export function useJoining(id: string): boolean {
  const asked = useStored(unanswered, id);
  const [round, nextRound] = useReducer((count: number) => count + 1, 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each round sends it again
  useEffect(() => {
    if (!asked) return;
    const { name, key } = asked;
    post<Ticket>(`${gamePath(id)}/seats`, { name }, undefined, key).then(
      (ticket) => {
        holdSeat(ticket);
        unanswered.remove(id);
      },
      (error: ApiError) => {
        if (error.inDoubt) return void setTimeout(nextRound, RETRY_MS);
        // Too many requests say nothing of an earlier try.
        if (error.status === 429) setTimeout(nextRound, 5 * RETRY_MS);
        else unanswered.remove(id);
        notify(error.message, "error");
      },
    );
  }, [id, asked, round]);
  return asked !== undefined;
}
