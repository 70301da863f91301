import { useRef, useState } from "react";
import { notify } from "../ui/notices.tsx";
import { ApiError } from "./api.ts";

interface Requester {
  busy: boolean;
  run(request: () => Promise<unknown>): void;
}

/**
 * Runs a request for a button: `busy` while it is under way, and a notice if it fails, which the next try takes down.
 * `describe` words the codes of the caller's own subject.
 */
export function useRequest(describe?: (error: ApiError) => string | undefined): Requester {
  const [busy, setBusy] = useState(false);
  const dropNotice = useRef<() => void>(undefined);
  const run = (request: () => Promise<unknown>): void => {
    dropNotice.current?.();
    setBusy(true);
    request()
      .catch((error: Error) => {
        dropNotice.current = notify((error instanceof ApiError && describe?.(error)) || error.message, "error");
      })
      .finally(() => setBusy(false));
  };
  return { busy, run };
}
