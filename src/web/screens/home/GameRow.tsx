import { Trash2 } from "lucide-react";
import { type JSX, type ReactNode, useState } from "react";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import type { ColourName } from "../../board/palette.ts";
import { useDates } from "../../dates.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";

interface GameRowProps {
  players: readonly { name: string; colour: ColourName; score?: number }[];
  state: ReactNode;
  playedAt: number;
  note?: string;
  /** `urgent` if the game waits for this player. */
  open: { href: string; label: string; urgent: boolean };
  remove: { label: string; title: string; text: string; onConfirm(): void };
  /** More buttons. */
  children?: ReactNode;
  "data-standing"?: string;
}

/** One game in a list, be it local, online or at a real table. */
export function GameRow({
  players,
  state,
  playedAt,
  note,
  open,
  remove,
  children,
  ...data
}: GameRowProps): JSX.Element {
  const day = useDates().moment(playedAt);
  const [removing, setRemoving] = useState(false);
  return (
    <li className="home-game" {...data}>
      <div>
        <p className="home-players">
          {players.map(({ name, colour, score }) => (
            <span key={colour}>
              <FigureIcon figure="meeple" colour={colour} size="1.2em" /> <span>{name}</span> <b>{score}</b>{" "}
            </span>
          ))}
        </p>
        <p className="home-facts">
          <span className={open.urgent ? "home-urgent" : "muted"}>{state}</span>
          <span className="muted"> · {note ? `${day} · ${note}` : day}</span>
        </p>
      </div>
      <div className="home-game-actions">
        <LinkButton href={open.href} variant={open.urgent ? "primary" : "plain"}>
          {open.label}
        </LinkButton>
        {children}
        <IconButton icon={Trash2} label={remove.label} onClick={() => setRemoving(true)} />
      </div>
      {removing && (
        <ConfirmDialog
          title={remove.title}
          confirm={remove.label}
          onConfirm={remove.onConfirm}
          onClose={() => setRemoving(false)}
        >
          {remove.text}
        </ConfirmDialog>
      )}
    </li>
  );
}
