// The games of this browser's player, on whichever device they were played.
import { useEffect, useState } from "react";
import type { Paged, PastGame } from "../../../protocol/players.ts";
import { get } from "../../net/api.ts";
import { useMe } from "../account/me.ts";

/** Judging them takes seconds each, so the oldest of a long history are left out. */
const MOST_GAMES = 200;
const NONE: readonly PastGame[] = [];

async function fetchHistory(player: string): Promise<PastGame[]> {
  const path = `api/players/${encodeURIComponent(player)}/games`;
  const games: PastGame[] = [];
  let next: string | undefined;
  do {
    const page: Paged<PastGame> = await get(next ? `${path}?after=${encodeURIComponent(next)}` : path);
    games.push(...page.games.filter(({ status }) => status === "finished"));
    next = page.next;
  } while (next && games.length < MOST_GAMES);
  return games.slice(0, MOST_GAMES);
}

/** Undefined while the server has not said. The page does without it then. */
export function useHistory(): readonly PastGame[] | undefined {
  const me = useMe();
  const id = me?.id;
  const [known, setKnown] = useState<{ id: string; games: PastGame[] }>();
  useEffect(() => {
    if (!id) return;
    fetchHistory(id).then(
      (games) => setKnown({ id, games }),
      () => setKnown(undefined),
    );
  }, [id]);
  return me === null ? NONE : id && known?.id === id ? known.games : undefined;
}
