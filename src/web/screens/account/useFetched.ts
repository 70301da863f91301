import { useCallback, useEffect, useState } from "react";
import { type ApiError, get } from "../../net/api.ts";

interface Fetched<T> {
  data?: T;
  error?: ApiError;
}

/** Reads a path, if there is one, when it is first shown, when it changes, and on `reload`. */
export function useFetched<T>(path: string | undefined): Fetched<T> & { reload(): void } {
  const [known, setKnown] = useState<Fetched<T> & { path?: string }>({});
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what asks again
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    get<T>(path).then(
      (data) => wanted && setKnown({ path, data }),
      (error) => wanted && setKnown({ path, error }),
    );
    return () => {
      wanted = false;
    };
  }, [path, round]);
  const reload = useCallback(() => setRound((last) => last + 1), []);
  return { ...(known.path === path && known), reload };
}
