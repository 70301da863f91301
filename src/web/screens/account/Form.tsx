import { type JSX, type ReactNode, type SyntheticEvent, useState } from "react";
import { HANDLE_LENGTH, PASSWORD_LENGTH } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import type { ApiError } from "../../net/api.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { describeRefusal } from "./errors.ts";
import { strings } from "./strings.ts";

interface FormProps {
  submit: string;
  danger?: boolean;
  /** Gets the fields by their names. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  /** Words for refusals that mean something particular in this form. */
  refusals?: Record<string, string>;
  children: ReactNode;
  /** Beside the button. */
  aside?: ReactNode;
}

/** A refusal is told in the form itself, which keeps what was typed. */
export function Form({ submit, danger, onSubmit, refusals, children, aside }: FormProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  function send(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>)
      .catch((error: ApiError) => setProblem(refusals?.[error.code] ?? describeRefusal(error) ?? error.message))
      .finally(() => setBusy(false));
  }

  return (
    <form className="stack" onSubmit={send}>
      {children}
      {problem && (
        <p className="note" data-tone="bad" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <Button type="submit" variant={danger ? "danger" : "primary"} aria-disabled={busy}>
          {submit}
        </Button>
        {aside}
      </div>
    </form>
  );
}

export function HandleField({ initial }: { initial?: string }): JSX.Element {
  const t = useStrings(strings);
  return (
    <TextField
      name="name"
      label={t("name")}
      defaultValue={initial}
      autoComplete="username"
      spellCheck={false}
      required
      minLength={HANDLE_LENGTH.min}
      maxLength={HANDLE_LENGTH.max}
    />
  );
}

export function PasswordField({ name = "password", fresh }: { name?: string; fresh?: boolean }): JSX.Element {
  const t = useStrings(strings);
  return (
    <TextField
      type="password"
      name={name}
      label={fresh ? t("newPassword", PASSWORD_LENGTH) : t("password")}
      autoComplete={fresh ? "new-password" : "current-password"}
      required
      minLength={fresh ? PASSWORD_LENGTH.min : undefined}
      maxLength={PASSWORD_LENGTH.max}
    />
  );
}
