// Whose turn it is, and the controls of a turn.
import { ArrowLeft, Check, RotateCw } from "lucide-react";
import type { JSX } from "react";
import { describeTile } from "../../text/moves.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { TileImage } from "../board/TileImage.tsx";
import { useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Actions } from "./Actions.tsx";
import { Flight } from "./Flight.tsx";
import { useNarrator } from "./narrator.ts";
import { confirmLabel, headlineOf, promptOf } from "./prompts.ts";
import type { Session } from "./session.ts";
import { strings } from "./strings.ts";
import { rotationsAt } from "./turn.ts";
import { oncePerPress } from "./UndoButtons.tsx";
import type { TurnControl } from "./useTurn.ts";

export function TurnPanel({ session, control }: { session: Session; control: TurnControl }): JSX.Element {
  const t = useStrings(strings);
  const { game, seats } = session;
  const say = useNarrator(seats);
  const townNames = useTownNames();
  const { turn, rotate, takeBack, confirm } = control;
  const held =
    game.phase === "figure" ? game.tiles.at(-1) : session.tile && { tile: session.tile, rotation: turn.rotation };
  const fitsOneWay = turn.placement && rotationsAt(turn, turn.placement).length === 1;
  return (
    <div className="turn">
      {held ? (
        <TileImage
          key={game.history.length}
          tile={held.tile}
          rotation={held.rotation}
          townNames={townNames}
          className="turn-tile"
          label={t("turn.inHand", { tile: describeTile(say.words, held.tile, held.rotation) })}
        />
      ) : (
        <FigureIcon
          figure={game.phase === "dragon" ? "dragon" : "meeple"}
          colour={seats[game.toMove].colour}
          className="turn-picture"
        />
      )}
      <div className="turn-words">
        <h2>
          <FigureIcon figure="meeple" colour={seats[game.toMove].colour} size="1em" /> {headlineOf(t, session)}
        </h2>
        <p>{control.slow ? <span role="status">{t("turn.sending")}</span> : promptOf(t, say, turn)}</p>
      </div>
      {turn.step === "figure" && <Actions control={control} colour={seats[game.toMove].colour} />}
      {game.phase === "dragon" ? (
        <Flight game={game} seats={seats} />
      ) : (
        // These stay in place and keep the focus while they cannot be used.
        <div className="turn-buttons">
          <IconButton
            variant="plain"
            icon={ArrowLeft}
            label={t("turn.takeBack")}
            aria-keyshortcuts="Escape"
            {...oncePerPress(takeBack)}
          />
          <IconButton
            variant="plain"
            icon={RotateCw}
            label={t("turn.rotate")}
            aria-keyshortcuts="R"
            aria-disabled={!rotate || fitsOneWay}
            onClick={rotate}
          />
          <Button
            variant={turn.step === "figure" && !turn.choice ? "plain" : "primary"}
            icon={Check}
            className="turn-confirm"
            aria-keyshortcuts="C"
            aria-disabled={!confirm}
            onClick={confirm}
          >
            {confirmLabel(t, turn)}
            <kbd aria-hidden>C</kbd>
          </Button>
        </div>
      )}
    </div>
  );
}
