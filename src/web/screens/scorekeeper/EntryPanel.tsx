// Says whose turn is being entered, and what of it is needed next.
import { Ban, Check, CopyX } from "lucide-react";
import { type JSX, useEffect } from "react";
import { parseMove } from "../../../record/notation.ts";
import { type Question, turnNumber } from "../../../scorekeeper/reckoning.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import { Actions } from "../../game/Actions.tsx";
import { Flight } from "../../game/Flight.tsx";
import { useNarrator } from "../../game/narrator.ts";
import { describeOption } from "../../game/option-words.ts";
import { useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import type en from "./locales/en.ts";
import { EndButton, TurnsButton } from "./SheetButtons.tsx";
import { strings } from "./strings.ts";
import type { Entry } from "./useEntry.ts";
import type { SheetControl } from "./useSheet.ts";

interface EntryPanelProps {
  sheet: SheetControl;
  question: Question;
  entry: Entry;
}

function ActionButtons({ sheet, question }: Omit<EntryPanelProps, "entry">): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(sheet.seats);
  const { game, lines, enter } = sheet;
  const before = parseMove(lines[question.at].was?.action ?? "");
  const kept = before && before.kind !== "pass" && !game.check(before) ? before : undefined;
  return (
    <>
      {kept && (
        <Button
          icon={Check}
          title={"spot" in kept ? describeOption(say, game, kept) : undefined}
          onClick={() => enter(kept)}
        >
          {t("entry.asBefore")}
        </Button>
      )}
      <Button icon={Ban} className="turn-confirm" onClick={({ detail }) => detail < 2 && enter({ kind: "pass" })}>
        {t("entry.pass")}
      </Button>
    </>
  );
}

function promptFor({ lines }: SheetControl, { part }: Question, entry: Entry): keyof typeof en.entry.ask {
  const { action } = entry.control.turn;
  if (part !== "action") return lines.length === 0 ? "first" : part;
  if (action === "fairy" || action === "princess") return action;
  return action ? "action" : "noSpot";
}

export function EntryPanel({ sheet, question, entry }: EntryPanelProps): JSX.Element {
  const t = useStrings(strings);
  const townNames = useTownNames();
  const { game, seats } = sheet;
  const { at, part } = question;
  const { name, colour } = seats[game.toMove];
  const laid = part === "action" ? game.tiles.at(-1) : undefined;
  const headline = t(part === "flight" ? "entry.dragon" : "entry.turn", { name, number: turnNumber(sheet, at) });
  const prompt = t(`entry.ask.${promptFor(sheet, question, entry)}`);
  const crowded = part === "action" || entry.misfits.length > 0;
  useEffect(() => announce(`${headline}. ${prompt}`), [headline, prompt]);
  return (
    <div className="turn scorekeeper-entry" data-asks={part}>
      {laid ? (
        <TileImage tile={laid.tile} rotation={laid.rotation} townNames={townNames} className="turn-tile" />
      ) : (
        <FigureIcon figure={part === "flight" ? "dragon" : "meeple"} colour={colour} className="turn-picture" />
      )}
      <div className="turn-words">
        <h2>
          {laid && <FigureIcon figure="meeple" colour={colour} size="1em" />} {headline}
        </h2>
        <p>{prompt}</p>
      </div>
      {part === "action" && <Actions control={entry.control} seats={seats} />}
      {part === "flight" && <Flight game={game} seats={seats} />}
      <div className="turn-buttons">
        <TurnsButton sheet={sheet} brief={crowded} />
        {!sheet.ended && <EndButton sheet={sheet} brief={crowded} />}
        {part === "action" && <ActionButtons sheet={sheet} question={question} />}
        {entry.misfits.length > 0 && (
          <Button icon={CopyX} onClick={() => entry.pick("discard")}>
            {t("entry.discard")}
          </Button>
        )}
      </div>
    </div>
  );
}
