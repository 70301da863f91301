import "./chat.css";
import { MessageCircle } from "lucide-react";
import { type JSX, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { ChatPanel } from "./ChatPanel.tsx";
import { strings } from "./strings.ts";
import { useChat } from "./useChat.ts";

/** For a game's tools. Its panel leaves the board in play. */
export function ChatButton({ game }: { game: string }): JSX.Element | null {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { room, lines, unread } = useChat(game, open);
  if (!room) return null;

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <IconButton
        ref={button}
        icon={MessageCircle}
        className="chat-button"
        label={unread > 0 ? t("unread", { count: unread }) : t("chat")}
        data-unread={unread || undefined}
        aria-pressed={open}
        onClick={() => setOpen(!open)}
      />
      {open && createPortal(<ChatPanel game={game} room={room} lines={lines} onClose={close} />, document.body)}
    </>
  );
}
