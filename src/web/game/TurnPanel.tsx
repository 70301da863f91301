// Whose turn it is, and the controls of a turn.
import { ArrowLeft, Check, Eye, Hourglass, RotateCw } from "lucide-react";
import type { JSX } from "react";
import { describeTile } from "../../text/moves.ts";
import { FigureIcon } from "../board/FigureIcon.tsx";
import { TileImage } from "../board/TileImage.tsx";
import { useTownNames } from "../gameText.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Actions } from "./Actions.tsx";
import { Asking } from "./Asking.tsx";
import { rotationsAt } from "./drafts.ts";
import { Flight } from "./Flight.tsx";
import { Hand } from "./Hand.tsx";
import { type Narrator, useNarrator } from "./narrator.ts";
import { iconOf } from "./parts.ts";
import { confirmLabel, headlineOf, promptOf } from "./prompts.ts";
import type { Session } from "./session.ts";
import { isActive } from "./turn.ts";
import { oncePerPress } from "./UndoButtons.tsx";
import type { Hands } from "./useHands.ts";
import type { TurnControl } from "./useTurn.ts";

interface TurnPanelProps {
  session: Session;
  control: TurnControl;
  /** Under a house rule that deals tiles ahead. */
  hands?: Hands;
}

/** The tile of the turn, or else what the decision is about. */
function Picture({ session, control: { turn }, say }: TurnPanelProps & { say: Narrator }): JSX.Element {
  const townNames = useTownNames();
  const { phase, tiles, toMove, turnNumber } = turn.settled;
  const held = phase === "figure" ? tiles.at(-1) : session.tile && phase === "tile" && { ...turn, tile: session.tile };
  if (!held) {
    const figure = phase === "tile" ? "meeple" : iconOf(phase);
    return <FigureIcon figure={figure} colour={session.seats[toMove].colour} className="turn-picture" />;
  }
  const { tile, rotation } = held;
  const label = say.t("turn.inHand", { tile: describeTile(say.words, tile, rotation) });
  return <TileImage key={turnNumber} {...{ tile, rotation, townNames, label }} className="turn-tile" />;
}

/** These stay in place and keep the focus while they cannot be used. */
function Buttons({ control, say }: { control: TurnControl; say: Narrator }): JSX.Element {
  const { t } = say;
  const { turn, rotate, takeBack, confirm } = control;
  const fitsOneWay = turn.placement && rotationsAt(turn, turn.placement).length === 1;
  // Before the draw, declining is the usual way on.
  const passes = isActive(turn) && !turn.choice && !turn.settled.decision?.opensTurn;
  return (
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
        variant={passes ? "plain" : "primary"}
        icon={turn.step === "covered" ? Eye : turn.step === "waiting" ? Hourglass : Check}
        className="turn-confirm"
        aria-keyshortcuts="C"
        aria-disabled={!confirm}
        onClick={confirm}
      >
        {control.slow ? t("turn.sendingBriefly") : confirmLabel(say, turn)}
        <kbd aria-hidden>C</kbd>
      </Button>
    </div>
  );
}

export function TurnPanel({ session, control, hands }: TurnPanelProps): JSX.Element {
  const { game, seats } = session;
  const say = useNarrator(seats);
  const { turn } = control;
  return (
    <div className="turn" data-kind={game.turnKind}>
      <Picture {...{ session, control, say }} />
      <div className="turn-words">
        {game.turnKind !== "usual" && <b className="turn-kind">{say.t(`turn.kind.${game.turnKind}`)}</b>}
        <h2>
          <FigureIcon figure="meeple" colour={seats[game.toMove].colour} size="1em" /> {headlineOf(say, session, turn)}
        </h2>
        <p>{control.slow ? <span role="status">{say.t("turn.sending")}</span> : promptOf(say, turn)}</p>
      </div>
      {hands && <Hand {...{ session, hands, control }} />}
      {isActive(turn) && <Actions control={control} seats={seats} />}
      <Asking session={session} turn={turn} />
      {game.decision?.stepsLeft === undefined ? (
        <Buttons control={control} say={say} />
      ) : (
        <Flight game={game} seats={seats} />
      )}
    </div>
  );
}
