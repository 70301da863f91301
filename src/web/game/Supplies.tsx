// What the players have beside the board: as icons for the scoreboard, and spelled out for a panel.
import "./supplies.css";
import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import type { Item } from "../../rules/types.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { describeItem, holdingsOf } from "./holdings.ts";
import { useNarrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";

/** A narrow place on the scoreboard has room for so many kinds of figure. */
const FEW_KINDS = 3;

interface SuppliesProps {
  game: Game;
  seats: readonly SeatView[];
}

const keyOf = ({ role, kind, owner }: Item): string => `${role} ${kind} ${owner}`;
const hasManyKinds = (game: Game): boolean =>
  game.inventory(0).filter(({ role }) => role === "supply").length > FEW_KINDS;

/** Whether there is more than the scoreboard's icons can tell at a glance. */
export function needsSupplies(game: Game): boolean {
  return (
    hasManyKinds(game) || game.scores.some((_, player) => game.inventory(player).some(({ role }) => role !== "supply"))
  );
}

export function SupplyIcons({ game, seats, player }: SuppliesProps & { player: number }): JSX.Element[] {
  const say = useNarrator(seats);
  const many = hasManyKinds(game);
  return holdingsOf(game, player).map((item, index) => {
    const { kind, count, role, owner = player, size } = item;
    const spare = many && role === "supply" && index > 0;
    return (
      <span
        key={keyOf(item)}
        className="seat-item"
        data-role={role}
        data-spare={spare}
        role="img"
        aria-label={describeItem(say, item)}
      >
        <FigureIcon figure={kind} colour={seats[owner].colour} size="1.15em" />
        {size ?? ((count !== 1 || index === 0 || role === "token") && count)}
      </span>
    );
  });
}

export function Supplies({ game, seats }: SuppliesProps): JSX.Element {
  const say = useNarrator(seats);
  return (
    <dl className="supplies">
      {seats.map(({ name, colour }, player) => (
        <div key={colour}>
          <dt>{name}</dt>
          {holdingsOf(game, player).map((item) => (
            <dd key={keyOf(item)}>
              <FigureIcon figure={item.kind} colour={seats[item.owner ?? player].colour} size="1.3em" />
              {describeItem(say, item)}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
