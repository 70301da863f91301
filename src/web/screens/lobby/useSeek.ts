// A seek that lasts as long as its screen is shown.
import { useEffect, useState } from "react";
import type { SeekNews } from "../../../protocol/lobby.ts";
import type { Pool } from "../../../protocol/pools.ts";
import { ApiError, post, request } from "../../net/api.ts";
import { useTopic } from "../../net/useTopic.ts";
import { notify } from "../../ui/notices.tsx";
import { strings } from "./strings.ts";

interface Search {
  id?: string;
  news?: SeekNews;
  error?: ApiError;
  connected: boolean;
}

function withdraw(id: string): void {
  // Without an answer it lapses by itself, as nobody follows it now.
  request("DELETE", `api/seeks/${id}`).catch((error) => {
    if (error instanceof ApiError && error.code === "paired") notify(strings.t("seek.pairedMeanwhile"));
  });
}

/** `leaving` says whether the screen is being left for a game, which has ended the seek already. */
export function useSeek(pool: Pool, leaving: { current: boolean }): Search {
  const [{ id, error }, setAnswer] = useState<{ id?: string; error?: ApiError }>({});
  useEffect(() => {
    const asked = post<{ id: string }>("api/seeks", { pool });
    asked.then(setAnswer, (refusal) => setAnswer({ error: refusal }));
    return () => {
      asked.then(
        (seek) => leaving.current || withdraw(seek.id),
        () => {},
      );
    };
  }, [pool, leaving]);
  const { data, status, refusal } = useTopic<SeekNews>(id && `seek:${id}`);
  const lapsed = refusal && !refusal.inDoubt;
  return { id, error, news: lapsed ? { state: "ended" } : data, connected: status !== "lost" };
}
