// For a visitor or a guest: taking a name, signing in, and recovering an account.
import type { JSX } from "react";
import { Link, useLocation, useParams } from "wouter";
import { HANDLE_LENGTH, type Me } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { post } from "../../net/api.ts";
import { Choice, TextField } from "../../ui/fields.tsx";
import { Form, HandleField, PasswordField } from "./Form.tsx";
import { becomePlayer, refreshMe } from "./me.ts";
import { strings } from "./strings.ts";

const FORMS = ["register", "sign-in", "recover"] as const;

export function Entry({ guest, onCode }: { guest: Me | null; onCode(code: string): void }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { form: asked } = useParams<{ form?: string }>();
  const form = FORMS.find((name) => name === asked) ?? (guest ? "register" : "sign-in");

  async function enter(path: string, body: object): Promise<void> {
    const { recoveryCode } = await post<{ recoveryCode?: string }>(path, body);
    if (recoveryCode) onCode(recoveryCode);
    await refreshMe();
    navigate("/account", { replace: true });
  }

  async function register(fields: Record<string, string>): Promise<void> {
    // The form must stay if the name is refused, though the visitor is a guest by then.
    navigate("/account/register", { replace: true });
    await becomePlayer();
    await enter("api/me/account", fields);
  }

  return (
    <div className="card stack">
      <Choice
        label={t("title")}
        hideLabel
        value={form === "register" ? form : "sign-in"}
        options={[
          { value: "sign-in", label: t("signIn.submit") },
          { value: "register", label: t("register.title") },
        ]}
        onChange={(chosen) => navigate(`/account/${chosen}`, { replace: true })}
      />
      {form === "register" && (
        <Form
          submit={t("register.submit")}
          onSubmit={register}
          refusals={{ malformed: t("register.rule", HANDLE_LENGTH) }}
        >
          <p>{t("register.text")}</p>
          <HandleField />
          <PasswordField fresh />
        </Form>
      )}
      {form === "sign-in" && (
        <Form
          submit={t("signIn.submit")}
          onSubmit={(fields) => enter("api/sign-ins", { ...fields, cookie: true })}
          aside={
            <Link href="/account/recover" className="button button-quiet">
              {t("signIn.forgotten")}
            </Link>
          }
        >
          <p>{t(guest ? "signIn.asGuest" : "signIn.text")}</p>
          <HandleField />
          <PasswordField />
        </Form>
      )}
      {form === "recover" && (
        <Form
          submit={t("recover.submit")}
          onSubmit={(fields) => enter("api/recoveries", { ...fields, cookie: true })}
          aside={
            <Link href="/account/sign-in" replace className="button button-quiet">
              {t("recover.back")}
            </Link>
          }
        >
          <p>{t("recover.text")}</p>
          <HandleField />
          <TextField name="code" label={t("code.title")} spellCheck={false} required maxLength={100} />
          <PasswordField fresh />
        </Form>
      )}
    </div>
  );
}
