import { Bell, BellOff } from "lucide-react";
import type { JSX } from "react";
import { Button } from "../ui/Button.tsx";
import { partWords } from "./parts.ts";
import { idOf, type Session } from "./session.ts";
import type { Turn } from "./turn.ts";
import { setUnasked, useUnasked } from "./unasked.ts";

/** Lets a player be spared a question that keeps coming, and have it back. */
export function Asking({ session, turn }: { session: Session; turn: Turn }): JSX.Element | null {
  const { game, seats } = session;
  const id = idOf(session);
  const mine = seats.flatMap((seat, player) => (seat.mine ? [player] : []));
  const player = mine.length === 1 ? mine[0] : game.toMove;
  const spared = useUnasked().find((wish) => wish.game === id && wish.player === player);
  const stop = game.turnKind !== "last" && !turn.choice && partWords(`decision.${turn.step}.stopAsking`);
  const resume = spared && (turn.step === "place" || turn.step === "waiting" || turn.step === "covered");
  if (!stop && !resume) return null;
  return (
    <Button
      variant="quiet"
      className="asking"
      icon={stop ? BellOff : Bell}
      onClick={({ detail }) => detail !== 2 && setUnasked(spared ?? { game: id, player, decision: turn.step }, !spared)}
    >
      {spared ? partWords(`decision.${spared.decision}.askAgain`) : stop}
    </Button>
  );
}
