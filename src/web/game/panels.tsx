// The panels that every game has beside its board.
import type { ReactNode } from "react";
import type { Panel } from "./GameLayout.tsx";
import { Help } from "./Help.tsx";
import type { Narrator } from "./narrator.ts";
import { needsSupplies, Supplies } from "./Supplies.tsx";
import type { Session } from "./session.ts";

export function panelsOf({ t }: Narrator, session: Session, content: { log: ReactNode; pile: ReactNode }): Panel[] {
  const { game, seats, aids } = session;
  const supplies = { id: "supplies", title: t("seat.supplies"), content: <Supplies game={game} seats={seats} /> };
  return [
    { id: "log", title: t("log.title"), content: content.log },
    ...(aids?.tilesLeft === false ? [] : [{ id: "pile", title: t("pile.title"), content: content.pile }]),
    ...(needsSupplies(game) ? [supplies] : []),
    { id: "help", title: t("help.title"), content: <Help game={game} /> },
  ];
}
