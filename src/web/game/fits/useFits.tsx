// The aid that shows what fits an empty square, and where a tile of the list fits.
import { type JSX, useMemo, useState } from "react";
import { sameSquare } from "../../../rules/places.ts";
import type { Square } from "../../../rules/types.ts";
import type { BoardProps, MarkedSquare } from "../../board/props.ts";
import { useStrings } from "../../i18n.ts";
import { announce } from "../../ui/notices.tsx";
import { useNarrator } from "../narrator.ts";
import { TilesToCome } from "../Pile.tsx";
import type { SeatView } from "../session.ts";
import { tileAt } from "../squares.ts";
import { strings } from "../strings.ts";
import { usePointed } from "../usePointed.ts";
import { squaresFitting } from "./fitting.ts";
import { Prospects } from "./Prospects.tsx";
import { prospectsOf } from "./prospects.ts";
import type { Stock } from "./stock.ts";
import { describeProspects } from "./wording.ts";

/** Longer than for a feature, as the mouse crosses empty squares in every turn. */
const REST_MS = 600;
const TILES_ON_CARD = 8;

interface Fits {
  /** For the board. */
  onInspectSquare: NonNullable<BoardProps["onInspectSquare"]>;
  marks: MarkedSquare[];
  /** For the overlay. */
  card: JSX.Element | undefined;
  /** For a panel: the tiles to come, each of which shows its squares. */
  list: JSX.Element;
}

interface FitsOptions {
  /** Squares that a tap chooses. Their card would get in the way of the turn, so the list has it. */
  offered?: readonly Square[];
  /** The one of them that was chosen. */
  chosen?: Square;
  /** Brings squares into view. */
  reveal?(squares: Square[]): void;
}

export function useFits(stock: Stock, seats: readonly SeatView[], options: FitsOptions = {}): Fits {
  const { offered = [], chosen, reveal } = options;
  const { game } = stock;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const [pointed, point] = usePointed<Square>(REST_MS, game.history.length);
  const square = pointed && !tileAt(game, pointed) && !(chosen && sameSquare(chosen, pointed)) ? pointed : undefined;
  const [picked, setPicked] = useState<{ tile?: string; at: number }>();
  const [hovered, setHovered] = useState<string>();
  const selected = picked?.at === game.history.length ? picked.tile : undefined;
  const shown = hovered ?? selected;
  const marks = useMemo(
    () => (shown ? squaresFitting(game, shown) : []).map((at): MarkedSquare => ({ ...at, tone: "fit" })),
    [game, shown],
  );

  const onInspectSquare: Fits["onInspectSquare"] = (at, by) => {
    const isOffered = at !== null && offered.some((each) => sameSquare(each, at));
    const focusedOffer = by === "keyboard" && document.activeElement?.matches("button");
    point((isOffered && by === "touch") || focusedOffer ? null : at, by);
    if (!at || by !== "keyboard" || focusedOffer) return;
    announce(`${say.square(game, at)}. ${describeProspects(t, say, prospectsOf(stock, at))}.`);
  };
  const select = (tile: string | undefined): void => {
    setPicked({ tile, at: game.history.length });
    if (!tile) return;
    const squares = squaresFitting(game, tile);
    if (squares.length > 0) reveal?.(squares);
    announce(t("fits.squares", { count: squares.length, squares: squares.map((at) => say.where(at)).join("; ") }));
  };

  const card = square && (
    <div className="inspector">
      <Prospects stock={stock} square={square} seats={seats} limit={TILES_ON_CARD} />
    </div>
  );
  const list = (
    <>
      {chosen ? (
        <Prospects stock={stock} square={chosen} seats={seats} />
      ) : (
        <p className="panel-hint">{t("fits.hint")}</p>
      )}
      <TilesToCome game={game} stock={stock} selected={selected} onSelect={select} onPoint={setHovered} />
    </>
  );
  return { onInspectSquare, marks, card, list };
}
