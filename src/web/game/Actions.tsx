import { ChevronsRight } from "lucide-react";
import type { JSX } from "react";
import { tileKind } from "../../rules/tiles.ts";
import type { PlacedTile } from "../../rules/types.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import type { ColourName } from "../board/palette.ts";
import { withAction, withPage } from "./drafts.ts";
import { pageOf } from "./markers.ts";
import { useNarrator } from "./narrator.ts";
import { actionWords } from "./option-words.ts";
import { iconOf, partWords } from "./parts.ts";
import type { SeatView } from "./session.ts";
import { type Action, actionOf, type Turn } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

/** With more than so many, only the chosen one has its line shown. */
const FEW = 3;

/** The actions that need a button. A plain meeple, or a decision with one kind of answer on the board, needs none. */
export function buttonsOf({ actions, step }: Turn): Action[] {
  const plain = ({ id, choices }: Action): boolean =>
    step === "figure" ? id === "meeple" : choices[0].anchor.at !== "button";
  return actions.length === 1 && plain(actions[0]) ? [] : actions;
}

/** What may be done in this step, each with a line on what it does. */
export function Actions({ control, seats }: { control: TurnControl; seats: readonly SeatView[] }): JSX.Element | null {
  const say = useNarrator(seats);
  const { turn, change } = control;
  const colour: ColourName = seats[turn.settled.toMove].colour;
  const symbol = turn.step === "figure" && tileKind((turn.settled.tiles.at(-1) as PlacedTile).tile).symbol;
  const buttons = buttonsOf(turn);
  const chosen = actionOf(turn);
  const { page, pages } = pageOf(turn);
  if (!symbol && buttons.length === 0 && pages === 1) return null;
  return (
    <div className="actions" data-many={buttons.length > FEW}>
      {symbol && <p className="actions-symbol">{partWords(`symbol.${symbol}`)}</p>}
      {chosen && chosen.id !== "meeple" && <p className="actions-line">{actionWords(say, chosen, "line")}</p>}
      <div className="actions-list">
        {pages > 1 && (
          <button type="button" className="button action" data-more onClick={() => change(withPage(turn, page + 1))}>
            <ChevronsRight size={24} aria-hidden />
            <span>{say.t("turn.more", { page: page + 1, pages })}</span>
          </button>
        )}
        {buttons.map((action) => {
          const [{ move }] = action.choices;
          return (
            <button
              type="button"
              key={action.id}
              className="button action"
              data-action={action.id}
              title={actionWords(say, action, "line")}
              aria-pressed={action === chosen && !(control.instant && action.choices[0].anchor.at === "button")}
              onClick={() => change(withAction(turn, action.id))}
            >
              <FigureIcon figure={"figure" in move ? move.figure : iconOf(move.kind)} colour={colour} size={26} />
              <span>
                {actionWords(say, action, "name")}{" "}
                <small className="action-line">{actionWords(say, action, "line")}</small>
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
