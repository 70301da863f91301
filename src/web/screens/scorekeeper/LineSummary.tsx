// One line of the sheet: whose turn it was, its tile, where that lies, and what followed.
import { TriangleAlert } from "lucide-react";
import type { JSX } from "react";
import { parseMove } from "../../../record/notation.ts";
import { sameSquare } from "../../../rules/places.ts";
import type { PlayedMove, Square } from "../../../rules/types.ts";
import { isDiscard, type Line, turnNumber } from "../../../scorekeeper/score-sheet.ts";
import { describeTile } from "../../../text/moves.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import { useNarrator } from "../../game/narrator.ts";
import { useStrings } from "../../i18n.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { describeLapse } from "./Notes.tsx";
import { strings } from "./strings.ts";
import type { SheetControl } from "./useSheet.ts";

export interface LineProps {
  sheet: SheetControl;
  at: number;
}

export function squareOf({ tile }: Line): Square | undefined {
  const move = parseMove(tile ?? "");
  return move && "x" in move ? move : undefined;
}

/** The whole table in small, with one square marked. */
function TableMap({ tiles, square }: { tiles: readonly Square[]; square: Square }): JSX.Element {
  const [xs, ys] = (["x", "y"] as const).map((axis) => [square, ...tiles].map((tile) => tile[axis]));
  const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
  const box = [left, top, Math.max(...xs) + 1.5 - left, Math.max(...ys) + 1.5 - top];
  return (
    <svg className="scorekeeper-map" viewBox={box.join(" ")} aria-hidden>
      <path d={tiles.map(({ x, y }) => `M${x} ${y}h.9v.9h-.9z`).join("")} />
      <rect x={square.x} y={square.y} width={0.9} height={0.9} />
    </svg>
  );
}

/** All but the tile, and of steps that are repeated only the last. */
function worthTelling(played: readonly PlayedMove[]): PlayedMove[] {
  return played.filter(
    ({ move, phase }, index) => move.kind !== "place" && (phase === "figure" || played[index + 1]?.phase !== phase),
  );
}

export function LineSummary({ sheet, at }: LineProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(sheet.seats);
  const line = sheet.lines[at];
  const number = turnNumber(sheet, at);
  // Whose a turn is, is known only as far as the sheet can be played.
  const { player = -1, played = [], lapses = [] } = sheet.outcomes.at(at) ?? {};
  const seat = player < 0 ? undefined : sheet.seats[player];
  const move = parseMove(line.tile ?? "");
  const square = squareOf(line);
  const laid = square && played.length > 0 ? sheet.game.tiles.find((tile) => sameSquare(tile, square)) : undefined;
  const shown = move && "tile" in move ? { rotation: 0 as const, ...move } : laid;
  const headline = seat ? t("entry.turn", { number, name: seat.name }) : t("turns.number", { number });
  const told =
    lapses.length > 0
      ? lapses.map((lapse) => describeLapse(t, say, lapse, player))
      : worthTelling(played).map((each) => say.move(each));
  const saysWhere =
    lapses.length === 0 && played.slice(1).some(({ move: next }) => square && "x" in next && sameSquare(next, square));
  return (
    <span className="log-line">
      <WhenNear className="scorekeeper-line-tile">
        {shown && <TileImage tile={shown.tile} rotation={shown.rotation} />}
      </WhenNear>
      <span className="log-words">
        <b>
          {seat && <FigureIcon figure="meeple" colour={seat.colour} size="1em" />}{" "}
          {isDiscard(line) ? t("turns.discard") : headline}
        </b>
        {move?.kind === "place" && (
          <span className="sr-only">{describeTile(say.words, move.tile, move.rotation)}.</span>
        )}
        <small>
          {move?.kind === "place" && !saysWhere && `${t("turns.where", { where: say.where(move) })} `}
          {lapses.length > 0 && <TriangleAlert size="1em" aria-hidden />} {told.join(" ") || t("turns.waiting")}
        </small>
      </span>
      {square && <TableMap tiles={sheet.game.tiles} square={square} />}
    </span>
  );
}
