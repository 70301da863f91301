// The best turns, each with its margin and its chance.
import { Play } from "lucide-react";
import { type JSX, useState } from "react";
import type { RankedTurn } from "../../../ai/ranking.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { endOf, keyOf, type Trail } from "../../../study/tree.ts";
import { spotName } from "../../../text/names.ts";
import { formatChance } from "../../../text/review/verdicts.ts";
import { capitalised, type Narrator, useNarrator } from "../../game/narrator.ts";
import type { SeatView } from "../../game/session.ts";
import { putsFigure } from "../../game/turn.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { StepPicture } from "./StepPicture.tsx";
import { rankingWanted } from "./saved.ts";
import { strings } from "./strings.ts";
import type { Ranks } from "./useRanking.ts";
import { describeStep, formatMargin } from "./wording.ts";

const FEW = 3;
const MANY = 12;

interface RankListProps {
  game: Game;
  seats: readonly SeatView[];
  ranks: Ranks;
  trail: Trail;
  /** The one that the board shows. */
  shown?: RankedTurn;
  onShow(key: string | undefined): void;
  onPlay(moves: Move[]): void;
}

/** Where the tile goes, and then the rest. */
function brief(say: Narrator, game: Game, moves: readonly Move[]): string[] {
  const { toMove: player, phase } = game;
  const [first, ...rest] = moves;
  if (first.kind !== "place") return [describeStep(say, { moves: [...moves], player, phase })];
  const others = rest.map((move) => {
    if (move.kind === "pass") return rest.length === 1 ? strings.t("ranks.noFigure") : "";
    return "spot" in move && putsFigure(move) ? spotName(say.words, move.spot) : say.move({ move, player });
  });
  return [capitalised(say.where(first)), others.filter(Boolean).join(", ")];
}

export function RankList({ game, seats, ranks, trail, shown, onShow, onPlay }: RankListProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const [many, setMany] = useState(false);
  const { name, colour } = seats[game.toMove];
  const { state, turns } = ranks;
  const played = endOf(trail).next.slice(0, 1).map(keyOf);
  const rows = turns
    .map((turn, at) => ({ turn, rank: at + 1, key: keyOf(turn) }))
    .filter(({ turn, rank, key }) => rank <= (many ? MANY : FEW) || turn === shown || played.includes(key));
  return (
    <section className="analysis-ranks" aria-label={t("ranks.title")}>
      <Switch
        label={t("ranks.title")}
        hint={turns.length > 0 ? `${t(`ranks.${state}`)} · ${t("ranks.legend", { name })}` : t(`ranks.${state}`)}
        checked={state !== "off"}
        onChange={(on) => rankingWanted.write(on)}
      />
      <ol className="plain-list">
        {rows.map(({ turn, rank, key }) => {
          const [where, what] = brief(say, game, turn.moves);
          const figures = { name, margin: formatMargin(turn.margin), chance: formatChance(say.words, turn.chance) };
          const marks = [
            turn.exact && state !== "solved" && t("ranks.solved"),
            played.includes(key) && t("ranks.played"),
          ];
          const step = describeStep(say, { moves: turn.moves, player: game.toMove, phase: game.phase });
          return (
            <li key={key} data-turn={key}>
              <button
                type="button"
                className="analysis-turn"
                aria-label={[`${rank}.`, step, t("ranks.figures", figures), ...marks].filter(Boolean).join(" ")}
                aria-pressed={turn === shown}
                onClick={() => onShow(turn === shown ? undefined : key)}
              >
                <b className="analysis-rank">{rank}</b>
                <span className="analysis-picture">
                  <StepPicture moves={turn.moves} colour={colour} />
                </span>
                <span className="analysis-brief">
                  {where} <small>{[...marks, what].filter(Boolean).join(" · ")}</small>
                </span>
                <span className="analysis-figures">
                  <b>{figures.margin}</b> <small>{figures.chance}</small>
                </span>
              </button>
              <IconButton
                icon={Play}
                label={t("ranks.play", { rank })}
                onClick={({ detail }) => detail < 2 && onPlay(turn.moves)}
              />
            </li>
          );
        })}
      </ol>
      {turns.length > FEW && (
        <Button variant="quiet" onClick={() => setMany(!many)}>
          {t(many ? "ranks.fewer" : "ranks.more")}
        </Button>
      )}
    </section>
  );
}
