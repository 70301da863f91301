import { type JSX, type ReactNode, type SyntheticEvent, useState } from "react";
import { SIDES } from "../../../events/outcome.ts";
import { MAX_SCORE, type Result } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import type { Seating } from "./seating.ts";
import { strings } from "./strings.ts";
import { describeWinner } from "./wording.ts";

interface ScoreFormProps {
  seating: Seating;
  /** The index within a duel. */
  game: number;
  initial?: Result;
  submit: string;
  busy: boolean;
  onSubmit(result: Result): void;
  /** More buttons. */
  children?: ReactNode;
}

const NOBODY = -1;

/** Says who wins before anything is sent, which catches scores typed the wrong way round. */
export function ScoreForm({ seating, game, initial, submit, busy, onSubmit, children }: ScoreFormProps): JSX.Element {
  const t = useStrings(strings);
  const { names, terms } = seating;
  const [typed, setTyped] = useState(initial?.scores.map(String) ?? ["", ""]);
  const [late, setLate] = useState<number>(initial?.forfeit ?? NOBODY);
  const result: Result = { scores: [Number(typed[0]), Number(typed[1])], forfeit: SIDES.find((side) => side === late) };

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    onSubmit(result);
  }

  return (
    <form className="stack event-score-form" onSubmit={send}>
      <div className="event-pair">
        {SIDES.map((side) => (
          <TextField
            key={side}
            label={t("result.pointsOf", { name: names[side] })}
            type="number"
            inputMode="numeric"
            min={0}
            max={MAX_SCORE}
            required
            value={typed[side]}
            onChange={(text) => setTyped(typed.with(side, text))}
          />
        ))}
      </div>
      <Select
        label={t("result.forfeitLabel")}
        value={late}
        options={[{ value: NOBODY, label: t("result.nobody") }, ...names.map((label, value) => ({ value, label }))]}
        onChange={setLate}
      />
      <p role="status">{!typed.includes("") && <b>{describeWinner(t, names, result, game, terms)}</b>}</p>
      <div className="row">
        <Button type="submit" variant="primary" disabled={busy}>
          {submit}
        </Button>
        {children}
      </div>
    </form>
  );
}
