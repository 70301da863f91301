// Pointing at a feature lights it, and says who holds it and what it is worth.
import { Check, CircleDashed } from "lucide-react";
import { type JSX, useMemo, useRef } from "react";
import type { Game } from "../../rules/game.ts";
import { sameSquare } from "../../rules/places.ts";
import type { Feature, Place } from "../../rules/types.ts";
import { spotName } from "../../text/names.ts";
import { describeWorth } from "../../text/sums.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import type { BoardProps, Highlight } from "../board/props.ts";
import { useStrings } from "../i18n.ts";
import { announce } from "../ui/notices.tsx";
import { capitalised, useNarrator } from "./narrator.ts";
import { highlightsOf } from "./scene.ts";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";
import { usePointed } from "./usePointed.ts";

const REST_MS = 180;

interface Inspector {
  onInspect: NonNullable<BoardProps["onInspect"]>;
  highlights: Highlight[];
  card: JSX.Element | undefined;
}

export function useInspector(game: Game, seats: readonly SeatView[]): Inspector {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const [place, point] = usePointed<Place>(REST_MS, game.history.length);
  const walkedTo = useRef<Place>(null);
  const feature = useMemo(() => (place ? game.featureAt(place) : undefined), [game, place]);
  const highlights = useMemo(() => (feature ? highlightsOf(feature) : []), [feature]);

  const standing = (of: Feature): string => {
    if (of.kind === "field") return `${t("feature.atEnd")} · ${say.holders(of)}`;
    // The sum has said that it is unfinished.
    if (!of.finished) return capitalised(say.holders(of));
    return of.holders.length === 0 ? t("feature.finished") : `${t("feature.finished")} · ${say.holders(of)}`;
  };

  const onInspect: Inspector["onInspect"] = (next, by) => {
    point(next, by);
    const found = next && by === "keyboard" && game.featureAt(next);
    const from = walkedTo.current;
    walkedTo.current = found ? next : null;
    if (!found) return;
    const tile = from && sameSquare(from, next) ? [] : [say.tile(game, next)];
    const roads = say.roads(found).map(({ text }) => text);
    announce(
      [
        ...tile,
        capitalised(spotName(say.words, next.spot)),
        describeWorth(say.words, found),
        standing(found),
        ...roads,
      ].join(". "),
    );
  };

  const card = feature && (
    <div className="inspector">
      <b>{describeWorth(say.words, feature)}</b>
      <p>
        {feature.figures.map((figure) => (
          <FigureIcon
            key={JSON.stringify(figure)}
            figure={figure.figure}
            colour={seats[figure.player].colour}
            size="1.2em"
          />
        ))}
        {standing(feature)}
      </p>
      {say.roads(feature).map(({ text, finished }) => (
        <p key={text} className={finished ? "muted" : undefined}>
          {finished ? <Check size="1em" aria-hidden /> : <CircleDashed size="1em" aria-hidden />} {text}
        </p>
      ))}
    </div>
  );
  return { onInspect, highlights, card };
}
