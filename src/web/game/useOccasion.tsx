// A finished cathedral is an occasion: its bells ring and its window lights up. Play goes on meanwhile.
import "./occasion.css";
import { useEffect, useMemo, useState } from "react";
import type { Game } from "../../rules/game.ts";
import type { Feature } from "../../rules/types.ts";
import { featureName } from "../../text/names.ts";
import type { Pin } from "../board/props.ts";
import { useGameText } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { useReducedMotion } from "../settings.ts";
import { announce } from "../ui/notices.tsx";
import { RoseWindow } from "../ui/RoseWindow.tsx";
import { playSound } from "./sounds.ts";
import { strings } from "./strings.ts";

/** As long as the animation in occasion.css. */
const OCCASION_MS = 3200;

export function useOccasion(game: Game): Pin[] {
  const t = useStrings(strings);
  const words = useGameText();
  const calm = useReducedMotion();
  const finished = useMemo(() => game.features().filter(({ cathedral, finished }) => cathedral && finished), [game]);
  const [state, setState] = useState<{ finished: Feature[]; fresh?: Feature }>({ finished });
  if (state.finished !== finished) {
    const among = (list: Feature[], feature?: Feature): boolean =>
      list.some((each) => each.cathedral === feature?.cathedral);
    const lasting = among(finished, state.fresh) ? state.fresh : undefined;
    setState({ finished, fresh: finished.find((feature) => !among(state.finished, feature)) ?? lasting });
  }
  const { fresh } = state;
  const said = fresh && t("feature.consecrated", { name: featureName(words, fresh) });

  useEffect(() => {
    if (!said) return;
    announce(said);
    playSound("bells");
    const timer = setTimeout(() => setState((now) => ({ finished: now.finished })), OCCASION_MS);
    return () => clearTimeout(timer);
  }, [said]);

  if (!fresh || calm) return [];
  const content = (
    <div className="occasion" aria-hidden>
      <b>
        <RoseWindow size={32} /> {said}
      </b>
    </div>
  );
  const [{ x, y }] = fresh.places;
  return [{ key: `occasion ${fresh.cathedral}`, at: { x, y }, content }];
}
