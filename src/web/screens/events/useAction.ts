import type { EventView } from "../../../protocol/events.ts";
import { ApiError, request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { describeRefusal, eventPath } from "./api.ts";
import { useEvent } from "./Following.tsx";
import { keepKeys } from "./keys.ts";

type Method = Parameters<typeof request>[0];

interface Actor {
  busy: boolean;
  /** `path` follows the event's own. */
  act<Answer>(method: Method, path: string, body?: object, done?: (answer: Answer) => void): void;
}

/** Requests about the event that is followed, with one of this browser's tokens or none. */
export function useAction(role: "organiser" | "entrant" | "visitor"): Actor {
  const { event, keys, show } = useEvent();
  const { busy, run } = useRequest(describeRefusal);
  const token = { organiser: keys?.organiser, entrant: keys?.entrant?.token, visitor: undefined }[role];

  async function send<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
    try {
      return await request<Answer>(method, eventPath(event.id) + path, body, token);
    } catch (error) {
      // The organiser has given this entrant a new link.
      const replaced = role === "entrant" && error instanceof ApiError && error.status === 401;
      if (replaced) keepKeys(event.id, { name: event.settings.name, entrant: undefined });
      throw error;
    }
  }

  return {
    busy,
    act: <Answer>(method: Method, path: string, body?: object, done?: (answer: Answer) => void) =>
      run(async () => {
        const answer = await send<Answer>(method, path, body);
        if ((answer as Partial<EventView> | undefined)?.standings) show(answer as EventView);
        done?.(answer);
      }),
  };
}
