// Every line of the sheet, the latest first, and what can be done to one.
import { ListPlus, Pencil, Trash2, TriangleAlert } from "lucide-react";
import { type JSX, useState } from "react";
import { parseMove } from "../../../record/notation.ts";
import { turnNumber } from "../../../scorekeeper/reckoning.ts";
import { type Edit, isDiscard, PARTS, type Part } from "../../../scorekeeper/sheet.ts";
import { describeTile } from "../../../text/moves.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import { useNarrator } from "../../game/narrator.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { describeLapse } from "./Notes.tsx";
import { strings } from "./strings.ts";
import type { SheetControl } from "./useSheet.ts";

interface LineProps {
  sheet: SheetControl;
  at: number;
}

function LineSummary({ sheet, at }: LineProps): JSX.Element {
  const t = useStrings(strings);
  const say = useNarrator(sheet.seats);
  const line = sheet.lines[at];
  const number = turnNumber(sheet, at);
  const { name, colour } = sheet.seats[(number - 1) % sheet.seats.length];
  const tile = parseMove(line.tile ?? "");
  const { played = [], lapses = [] } = sheet.outcomes[at] ?? {};
  const told = played[isDiscard(line) ? 0 : 1];
  const rotation = tile?.kind === "place" ? tile.rotation : 0;
  return (
    <span className="log-line">
      <WhenNear className="scorekeeper-line-tile">
        {tile && "tile" in tile && <TileImage tile={tile.tile} rotation={rotation} />}
      </WhenNear>
      <span className="log-words">
        <b>
          <FigureIcon figure="meeple" colour={colour} size="1em" />{" "}
          {isDiscard(line) ? t("turns.discard") : t("entry.turn", { number, name })}
        </b>
        {tile?.kind === "place" && (
          <span className="sr-only">{`${describeTile(say.words, tile.tile, rotation)}, ${say.where(tile)}.`}</span>
        )}
        <small>
          {lapses.length > 0 && <TriangleAlert size="1em" aria-hidden />}{" "}
          {lapses.map((lapse) => describeLapse(t, say.words, lapse)).join(" ") ||
            (told ? say.move(told) : t("turns.waiting"))}
        </small>
      </span>
    </span>
  );
}

function LineDialog(props: LineProps & { onEdit(edit: Edit): void; onClose(): void }): JSX.Element {
  const { sheet, at, onEdit, onClose } = props;
  const t = useStrings(strings);
  const line = sheet.lines[at];
  const { played } = sheet.outcomes[at];
  const entered: Record<Part, boolean> = {
    tile: played[0]?.move.kind === "place",
    action: played.length > 1,
    flight: line.flight.length > 0 && played.length > 1,
  };
  const amend = (edit: Edit) => (): void => onEdit(edit);
  return (
    <Dialog title={t("turns.change")} onClose={onClose}>
      <div className="scorekeeper-line">
        <LineSummary sheet={sheet} at={at} />
      </div>
      <div className="scorekeeper-choices">
        {PARTS.filter((part) => entered[part]).map((part) => (
          <Button key={part} icon={Pencil} onClick={amend({ kind: "reopen", at, part })}>
            {t(`turns.correct.${part}`)}
          </Button>
        ))}
        <Button icon={ListPlus} onClick={amend({ kind: "insert", at })}>
          {t("turns.insert")}
        </Button>
        <Button icon={Trash2} variant="danger" onClick={amend({ kind: "remove", at })}>
          {t(isDiscard(line) ? "turns.removeDiscard" : "turns.remove")}
        </Button>
      </div>
    </Dialog>
  );
}

export function TurnList({ sheet, onClose }: { sheet: SheetControl; onClose(): void }): JSX.Element {
  const t = useStrings(strings);
  const [chosen, setChosen] = useState<number>();
  const { lines, outcomes } = sheet;
  const amend = (edit: Edit): void => {
    onClose();
    sheet.amend(edit);
  };
  return (
    <Dialog title={t("turns.title")} onClose={onClose}>
      <p className="muted">{t(lines.length === 0 ? "turns.none" : "turns.hint")}</p>
      <ol className="log plain-list scorekeeper-line">
        {[...lines.keys()].reverse().map((at) => (
          <li key={at}>
            {/* A line beyond a repair cannot be judged yet. */}
            <button type="button" data-line={at} disabled={at >= outcomes.length} onClick={() => setChosen(at)}>
              <LineSummary sheet={sheet} at={at} />
            </button>
          </li>
        ))}
      </ol>
      {chosen !== undefined && chosen < outcomes.length && (
        <LineDialog sheet={sheet} at={chosen} onEdit={amend} onClose={() => setChosen(undefined)} />
      )}
    </Dialog>
  );
}
