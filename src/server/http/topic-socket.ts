// /api/socket: the one socket of a client, with a subscription for each thing that it shows.
import type { Subscription, TopicMessage } from "../../protocol/socket.ts";
import { type Subscriber, splitTopic } from "../platform/topics.ts";
import { stayAt } from "../rooms/attendance.ts";
import type { Viewer } from "../rooms/audience.ts";
import { Rejection } from "../rooms/rejection.ts";
import type { Line } from "./line.ts";
import { topicRequest } from "./schemas.ts";
import type { Identify, SocketParts } from "./sockets.ts";

/** Gives what ends the subscription. */
async function open(
  name: string,
  subscriber: Subscriber,
  { rooms, audience, topics }: SocketParts,
): Promise<() => void> {
  const [kind, id] = splitTopic(name);
  if (kind !== "game" && kind !== "presence") return topics.subscribe(name, subscriber);
  const { caller } = subscriber;
  const show = (json: string): void => subscriber.send("snapshot", json);
  const viewer: Viewer = kind === "game" ? { caller, showGame: show } : { caller, showPresence: show };
  try {
    const seat = await audience.enter(id, viewer);
    const goAway = kind === "presence" && seat !== undefined ? await stayAt(rooms, id, caller) : undefined;
    return () => {
      audience.leave(id, viewer);
      goAway?.();
    };
  } catch (error) {
    audience.leave(id, viewer);
    throw error;
  }
}

export function serveTopics(line: Line, identify: Identify, parts: SocketParts): void {
  const endings = new Map<string, () => void>();

  function unsubscribe(topic: string): void {
    endings.get(topic)?.();
    endings.delete(topic);
  }

  async function subscribe({ topic, token }: Subscription): Promise<void> {
    let failed = false;
    function fail(thrown: unknown): void {
      failed = true;
      unsubscribe(topic);
      line.send(JSON.stringify({ type: "refused", topic, ...line.explain(thrown) } satisfies TopicMessage));
    }
    try {
      if (!endings.has(topic) && endings.size >= parts.platform.limits["topics-per-socket"]) {
        throw new Rejection("too-many-topics");
      }
      const subscriber: Subscriber = {
        caller: await identify(token),
        send: (type, data) => line.send(`{"type":"${type}","topic":"${topic}","data":${data}}`),
        fail,
      };
      const end = await open(topic, subscriber, parts);
      unsubscribe(topic);
      endings.set(topic, end);
      if (failed || !line.open) unsubscribe(topic);
    } catch (error) {
      fail(error);
    }
  }

  line.socket.on("close", () => [...endings.keys()].forEach(unsubscribe));
  line.listen(
    topicRequest,
    '{"type":"subscribe","topics":[{"topic":…}]}, {"type":"unsubscribe","topics":[…]}',
    async (message) => {
      if (message.type === "unsubscribe") message.topics.forEach(unsubscribe);
      if (message.type === "subscribe") for (const subscription of message.topics) await subscribe(subscription);
    },
  );
}
