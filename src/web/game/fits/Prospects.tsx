import "./prospects.css";
import { type JSX, useMemo } from "react";
import type { Square } from "../../../rules/types.ts";
import { describeTile } from "../../../text/moves.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import { useStrings } from "../../i18n.ts";
import { useNarrator } from "../narrator.ts";
import type { SeatView } from "../session.ts";
import { strings } from "../strings.ts";
import { prospectsOf } from "./prospects.ts";
import type { Stock } from "./stock.ts";
import { headingOf, percent } from "./wording.ts";

interface ProspectsProps {
  stock: Stock;
  square: Square;
  seats: readonly SeatView[];
  /** The most kinds of tile to picture in a group. */
  limit?: number;
}

/** Which tiles fit an empty square, which of them finish what, and each player's odds of getting one. */
export function Prospects({ stock, square: { x, y }, seats, limit = Infinity }: ProspectsProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const prospects = useMemo(() => prospectsOf(stock, { x, y }), [stock, x, y]);
  if (prospects.length === 0) return <b className="prospects">{t("fits.none")}</b>;
  return (
    <ul className="prospects plain-list">
      {prospects.map((prospect) => {
        const { tiles, odds, finishes } = prospect;
        // Where all that fit finish something, one row of pictures is enough.
        const pictured = finishes.length > 0 && tiles.length === prospects[0].tiles.length ? [] : tiles;
        return (
          <li key={JSON.stringify(finishes[0]?.places[0] ?? "")}>
            <b>{headingOf(t, say, prospect)}</b>
            <span className="prospect-odds">
              {odds?.map((chance, player) => (
                <span key={seats[player].colour}>
                  <FigureIcon figure="meeple" colour={seats[player].colour} size="1em" label={seats[player].name} />
                  {percent(t, chance)}
                </span>
              ))}
            </span>
            <span className="prospect-tiles">
              {pictured.slice(0, limit).map(({ tile, rotation, copies }) => (
                <span key={tile}>
                  <TileImage tile={tile} rotation={rotation} label={describeTile(say.words, tile, rotation)} />
                  {copies > 1 && <small>{copies}</small>}
                </span>
              ))}
              {pictured.length > limit && t("fits.more", { count: pictured.length - limit })}
            </span>
          </li>
        );
      })}
      {prospects[0].odds && <li className="muted">{t("fits.legend")}</li>}
    </ul>
  );
}
