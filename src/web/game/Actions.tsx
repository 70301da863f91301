import type { JSX } from "react";
import { tileKind } from "../../rules/tiles.ts";
import type { PlacedTile } from "../../rules/types.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import type { ColourName } from "../board/palette.ts";
import { useStrings } from "../i18n.ts";
import { Button } from "../ui/Button.tsx";
import { strings } from "./strings.ts";
import { withAction } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

/** The kinds of step 2 on offer, when there is more to it than a plain meeple, each with a line on what it does. */
export function Actions({ control, colour }: { control: TurnControl; colour: ColourName }): JSX.Element | null {
  const t = useStrings(strings);
  const { turn, change } = control;
  const { symbol } = tileKind((turn.trial.tiles.at(-1) as PlacedTile).tile);
  const choices = turn.actions.some((action) => action !== "meeple") ? turn.actions : [];
  if (!symbol && choices.length === 0) return null;
  return (
    <div className="actions">
      {symbol && <p className="actions-symbol">{t(`symbol.${symbol}`)}</p>}
      {turn.action && turn.action !== "meeple" && <p className="actions-line">{t(`action.${turn.action}.line`)}</p>}
      <div className="actions-list">
        {choices.map((action) => (
          <Button
            key={action}
            className="action"
            data-action={action}
            aria-pressed={action === turn.action}
            onClick={() => change(withAction(turn, action))}
          >
            <FigureIcon figure={action === "recall" ? "abbot" : action} colour={colour} size={26} />
            <span>
              {t(`action.${action}.name`)} <small>{t(`action.${action}.line`)}</small>
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
}
