import "./scoreboard.css";
import { Flag } from "lucide-react";
import type { CSSProperties, JSX } from "react";
import type { Game } from "../../rules/game.ts";
import type { Square } from "../../rules/types.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { PALETTE } from "../board/palette.ts";
import { TileImage } from "../board/TileImage.tsx";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { SupplyIcons } from "./Supplies.tsx";
import { lastTileOf } from "./scene.ts";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";

interface ScoreboardProps {
  game: Game;
  seats: readonly SeatView[];
  /** In place of the game's own, as while the final scoring is shown. */
  scores?: readonly number[];
  /** Shows the score if the game ended now. */
  projection?: boolean;
  over?: boolean;
  /** Called with a player's last tile when they are clicked. */
  onShow?: (square: Square) => void;
}

export function Scoreboard(props: ScoreboardProps): JSX.Element {
  const { game, seats, scores = game.scores, over = game.phase === "over", onShow } = props;
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const projected = props.projection && !over ? game.scoresIfEnded() : undefined;
  return (
    <ol className="scoreboard plain-list" data-seats={seats.length} aria-label={t("seat.list")}>
      {seats.map((seat, player) => {
        const last = lastTileOf(game, player);
        const level = seat.level && tCommon(`level.${seat.level}`);
        return (
          <li
            key={seat.colour}
            aria-current={!over && player === game.toMove}
            style={{ "--colour": PALETTE[seat.colour].fill } as CSSProperties}
          >
            <div className="seat">
              <FigureIcon
                figure="meeple"
                colour={seat.colour}
                className="seat-icon"
                label={tCommon(`colour.${seat.colour}`)}
              />
              <span className="seat-name">
                {!over && game.turnKind === "extra" && player === game.turnPlayer && (
                  <span className="turn-kind" role="img" aria-label={t("turn.kind.extra")}>
                    2×
                  </span>
                )}
                <b>{seat.name}</b>{" "}
                {seat.left ? (
                  <i>{t(`seat.${seat.forfeit?.reason ?? "resigned"}`)}</i>
                ) : (
                  level && <i className="seat-level">{seat.name.includes(level) ? t("seat.computer") : level}</i>
                )}
              </span>
              <span className="seat-details">
                <SupplyIcons game={game} seats={seats} player={player} />
                {last && <TileImage tile={last.tile} rotation={last.rotation} className="seat-last" />}
                {seat.extra}
              </span>
              <span className="sr-only">{t("seat.score")}</span>
              <b className="seat-score" data-score={player}>
                {scores[player]}
              </b>
              {projected && (
                <span className="seat-projection" title={t("seat.projection")}>
                  <span className="sr-only">{t("seat.projection")}</span>
                  <Flag size="0.8em" aria-hidden />
                  {projected[player]}
                </span>
              )}
              {onShow && (
                <button
                  type="button"
                  className="covering-input"
                  aria-label={t("seat.showLast", { name: seat.name })}
                  title={projected && `${t("seat.projection")} ${projected[player]}`}
                  onClick={() => onShow(last ?? { x: 0, y: 0 })}
                />
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
