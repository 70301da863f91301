import { useEffect, useEffectEvent, useState } from "react";
import type { ApiError } from "./api.ts";
import { followTopic } from "./topics.ts";

export interface Followed<Snapshot> {
  /** The last snapshot, which stays while the connection is lost. */
  data?: Snapshot;
  /** When it came, which its clocks count from. */
  receivedAt: number;
  status: "connecting" | "connected" | "lost";
  /** Why the server turned the subscription away. */
  refusal?: ApiError;
}

interface TopicOptions<Snapshot, News> {
  token?: string;
  /** Gives the snapshot with a piece of news added. */
  withNews?(data: Snapshot, news: News): Snapshot;
}

const CONNECTING = { receivedAt: 0, status: "connecting" } as const;

/** Follows a topic for as long as the component is shown. Without a topic it opens no socket. */
export function useTopic<Snapshot, News = never>(
  topic: string | undefined,
  { token, withNews }: TopicOptions<Snapshot, News> = {},
): Followed<Snapshot> {
  const [known, setKnown] = useState<Followed<Snapshot> & { topic?: string }>(CONNECTING);
  const onNews = useEffectEvent((news: News) =>
    setKnown((last) => (withNews && last.data !== undefined ? { ...last, data: withNews(last.data, news) } : last)),
  );
  useEffect(() => {
    if (topic === undefined) return;
    return followTopic<Snapshot, News>(topic, {
      token,
      onSnapshot: (data) => setKnown({ topic, data, receivedAt: Date.now(), status: "connected" }),
      onNews: (news) => onNews(news),
      onLost: (refusal) =>
        setKnown((last) => ({ ...(last.topic === topic ? last : CONNECTING), topic, status: "lost", refusal })),
    });
  }, [topic, token]);
  return known.topic === topic ? known : CONNECTING;
}
