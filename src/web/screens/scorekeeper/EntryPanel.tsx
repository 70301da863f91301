// Says whose turn is being entered, and what of it is needed next.
import { Ban, Check, CopyX } from "lucide-react";
import { type JSX, useEffect } from "react";
import { parseMove } from "../../../record/notation.ts";
import type { Question } from "../../../scorekeeper/replay-sheet.ts";
import { turnNumber } from "../../../scorekeeper/score-sheet.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import { Actions } from "../../game/Actions.tsx";
import { Flight } from "../../game/Flight.tsx";
import { type Narrator, useNarrator } from "../../game/narrator.ts";
import { describeOption } from "../../game/option-words.ts";
import { iconOf, partWords } from "../../game/parts.ts";
import { promptOf } from "../../game/prompts.ts";
import type { TurnControl } from "../../game/useTurn.ts";
import { useTownNames } from "../../gameText.ts";
import { type Translate, useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { EndButton, TurnsButton } from "./SheetButtons.tsx";
import { strings } from "./strings.ts";
import type { Entry } from "./useEntry.ts";
import type { SheetControl } from "./useSheet.ts";

interface EntryPanelProps {
  sheet: SheetControl;
  question: Question;
  entry: Entry;
}

function AnswerButtons({
  sheet,
  question,
  control,
}: Omit<EntryPanelProps, "entry"> & { control: TurnControl }): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(sheet.seats);
  const { game, lines, enter } = sheet;
  const { decline } = control.turn;
  const before = question.part === "action" ? parseMove(lines[question.at].was?.action ?? "") : undefined;
  const kept = before && before.kind !== "pass" && !game.check(before) ? before : undefined;
  return (
    <>
      {kept && (
        <Button icon={Check} title={describeOption(say, game, kept)} onClick={() => enter(kept)}>
          {t("entry.asBefore")}
        </Button>
      )}
      {decline && (
        <Button
          icon={Ban}
          className="turn-confirm"
          aria-keyshortcuts="C"
          onClick={({ detail }) => detail < 2 && enter(decline)}
        >
          {partWords(`decision.${game.phase}.decline`) ?? t("entry.pass")}
        </Button>
      )}
    </>
  );
}

function promptFor(t: Translate<typeof strings>, say: Narrator, { sheet, question, entry }: EntryPanelProps): string {
  const turn = entry.control?.turn;
  if (!turn)
    return t(`entry.ask.${question.part === "surplus" ? "surplus" : sheet.lines.length === 0 ? "first" : "tile"}`);
  if (question.part === "action" && !turn.action) return t("entry.ask.noSpot");
  return turn.action === "meeple" && !turn.within ? t("entry.ask.action") : promptOf(say, turn);
}

export function EntryPanel(props: EntryPanelProps): JSX.Element {
  const { sheet, question, entry } = props;
  const { game, seats } = sheet;
  const { control, discards } = entry;
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const townNames = useTownNames();
  const { at, part } = question;
  const { name, colour } = seats[game.toMove];
  const laid = part === "action" ? game.tiles.at(-1) : undefined;
  const about = part === "steps" ? partWords(`decision.${game.phase}.theirs`, { name }) : undefined;
  const headline = about ?? t("entry.turn", { name, number: turnNumber(sheet, at) });
  const kind = game.turnKind === "usual" || part === "surplus" ? "" : say.t(`turn.kind.${game.turnKind}`);
  const prompt = promptFor(t, say, props);
  const crowded = control?.turn.decline !== undefined || discards.length > 0;
  useEffect(() => announce([kind, headline, prompt].filter(Boolean).join(". ")), [kind, headline, prompt]);
  return (
    <div className="turn scorekeeper-entry" data-asks={part} data-kind={game.turnKind}>
      {laid ? (
        <TileImage tile={laid.tile} rotation={laid.rotation} townNames={townNames} className="turn-tile" />
      ) : (
        <FigureIcon figure={control ? iconOf(game.phase) : "meeple"} colour={colour} className="turn-picture" />
      )}
      <div className="turn-words">
        {kind && <b className="turn-kind">{kind}</b>}
        <h2>
          {control && <FigureIcon figure="meeple" colour={colour} size="1em" />} {headline}
        </h2>
        <p>{prompt}</p>
      </div>
      {control && <Actions control={control} seats={seats} />}
      <Flight game={game} seats={seats} />
      <div className="turn-buttons">
        <TurnsButton sheet={sheet} brief={crowded} />
        {!sheet.ended && <EndButton sheet={sheet} brief={crowded} />}
        {control && <AnswerButtons sheet={sheet} question={question} control={control} />}
        {discards.length > 0 && (
          <Button icon={CopyX} onClick={() => entry.pick("discard")}>
            {t("entry.discard")}
          </Button>
        )}
      </div>
    </div>
  );
}
