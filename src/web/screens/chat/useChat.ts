import { useEffect, useRef } from "react";
import * as z from "zod/mini";
import type { Chat, ChatLine, ChatRoom } from "../../../protocol/chat.ts";
import { useTopic } from "../../net/useTopic.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { announce } from "../../ui/notices.tsx";
import { useMe } from "../account/me.ts";
import { heldSeats } from "../online/seats.ts";

const GAMES_REMEMBERED = 30;

/** For the games last chatted in, the time of the last line read. */
const readUpTo = new BrowserStore("chat-read", 1, z.array(z.object({ game: z.string(), at: z.number() })));

interface Conversation {
  /** Undefined until the server has answered, and where chat is switched off. */
  room?: ChatRoom;
  lines: ChatLine[];
  unread: number;
}

/** A table's chat, without those whom the player has muted or blocked. While `open`, it counts as read. */
export function useChat(game: string, open: boolean): Conversation {
  const me = useMe();
  const token = useStored(heldSeats, game)?.token || undefined;
  const { data } = useTopic<Chat>(me === undefined ? undefined : `chat:${game}`, { token });
  const lines = data?.lines.filter(({ from }) => !me?.avoids.some(({ id }) => id === from.id)) ?? [];
  const others = lines.filter(({ from }) => from.id !== me?.id);
  const read = useStored(readUpTo)?.find((entry) => entry.game === game)?.at ?? 0;
  const newest = others.at(-1)?.at ?? 0;

  useEffect(() => {
    if (!open || newest <= read) return;
    const earlier = readUpTo.read()?.filter((entry) => entry.game !== game) ?? [];
    readUpTo.write([{ game, at: newest }, ...earlier].slice(0, GAMES_REMEMBERED));
  }, [open, newest, read, game]);

  const spoken = useRef<number>(undefined);
  useEffect(() => {
    if (!data) return;
    const fresh = others.filter(({ at }) => at > (spoken.current ?? Infinity));
    for (const { from, text } of fresh) announce(`${from.name}: ${text}`);
    spoken.current = data.lines.at(-1)?.at ?? 0;
  });

  return { room: data?.room, lines, unread: open ? 0 : others.filter(({ at }) => at > read).length };
}
