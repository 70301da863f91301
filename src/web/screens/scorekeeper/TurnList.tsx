// Every line of the sheet, the latest first, and what can be done to one.
import { ListPlus, Pencil, Trash2 } from "lucide-react";
import { type JSX, useState } from "react";
import { type Edit, isDiscard } from "../../../scorekeeper/score-sheet.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { type LineProps, LineSummary, squareOf } from "./LineSummary.tsx";
import { Surroundings } from "./Surroundings.tsx";
import { strings } from "./strings.ts";
import type { SheetControl } from "./useSheet.ts";

function LineDialog(props: LineProps & { onEdit(edit: Edit): void; onClose(): void }): JSX.Element {
  const { sheet, at, onEdit, onClose } = props;
  const t = useStrings(strings);
  const line = sheet.lines[at];
  const square = squareOf(line);
  const amend = (edit: Edit) => (): void => onEdit(edit);
  return (
    <Dialog title={t("turns.change")} onClose={onClose}>
      <div className="scorekeeper-line picker-head">
        <LineSummary sheet={sheet} at={at} />
        {square && <Surroundings tiles={sheet.game.tiles} square={square} />}
      </div>
      <div className="scorekeeper-choices">
        {sheet.outcomes[at].chosen.map((part) => (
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
