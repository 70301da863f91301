import { Ellipsis, SendHorizontal, UserRound, X } from "lucide-react";
import { type JSX, type SyntheticEvent, useEffect, useId, useRef, useState } from "react";
import { CHAT_LENGTH, type ChatLine, type ChatRoom } from "../../../protocol/chat.ts";
import type { Player } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { common } from "../../strings.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { describeRefusal } from "../account/errors.ts";
import { becomePlayer, useMe } from "../account/me.ts";
import { heldSeats } from "../online/seats.ts";
import { AvoidButtons, ReportButton } from "../profile/AvoidButtons.tsx";
import { GuestMark } from "../profile/PlayerLink.tsx";
import { strings } from "./strings.ts";

interface ChatPanelProps {
  game: string;
  room: ChatRoom;
  lines: readonly ChatLine[];
  onClose(): void;
}

function Composer({ game }: { game: string }): JSX.Element {
  const t = useStrings(strings);
  const { busy, run } = useRequest(describeRefusal);
  const [text, setText] = useState("");

  function say(event: SyntheticEvent): void {
    event.preventDefault();
    if (busy || text.trim() === "") return;
    run(async () => {
      await becomePlayer();
      await post(`${gamePath(game)}/chat`, { text, seatToken: heldSeats.read(game)?.token });
      // Whatever was typed meanwhile stays.
      setText((typed) => typed.replace(text, ""));
    });
  }

  return (
    <form onSubmit={say}>
      <TextField
        label={t("message")}
        hideLabel
        placeholder={t("message")}
        value={text}
        onChange={setText}
        maxLength={CHAT_LENGTH}
        enterKeyHint="send"
        autoFocus
      />
      <IconButton type="submit" icon={SendHorizontal} label={t("send")} aria-disabled={busy} />
    </form>
  );
}

export function ChatPanel({ game, room, lines, onClose }: ChatPanelProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const me = useMe();
  const titleId = useId();
  const [chosen, setChosen] = useState<Player>();
  const log = useRef<HTMLElement>(null);
  const last = lines.at(-1)?.id;
  useEffect(() => {
    if (last) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [last]);
  return (
    <>
      <dialog open className="chat" aria-labelledby={titleId} onKeyDown={({ key }) => key === "Escape" && onClose()}>
        <header>
          <h2 id={titleId}>{t(`room.${room}`)}</h2>
          <IconButton icon={X} label={tCommon("close")} onClick={onClose} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section ref={log} className="chat-lines" aria-label={t("messages")} tabIndex={0}>
          <p className="muted">{t(`apart.${room}`)}</p>
          {lines.map(({ id, from, text }, index) => (
            <div key={id} className="chat-line" data-own={from.id === me?.id || undefined}>
              {from.id !== me?.id && from.id !== lines[index - 1]?.from.id && (
                <button type="button" className="chat-from" aria-haspopup="dialog" onClick={() => setChosen(from)}>
                  <bdi>{from.name}</bdi> <GuestMark player={from} /> <Ellipsis size={16} aria-hidden />
                </button>
              )}
              <p dir="auto">{text}</p>
            </div>
          ))}
        </section>
        <Composer game={game} />
      </dialog>
      {chosen && (
        <Dialog title={chosen.name} onClose={() => setChosen(undefined)}>
          <div className="row">
            <LinkButton href={`/players/${chosen.id}`} icon={UserRound}>
              {t("profile")}
            </LinkButton>
            <AvoidButtons player={chosen} />
            <ReportButton player={chosen} game={game} />
          </div>
        </Dialog>
      )}
    </>
  );
}
