import "./account.css";
import { UserRound, UserRoundCheck } from "lucide-react";
import type { JSX } from "react";
import { Link } from "wouter";
import { useStrings } from "../../i18n.ts";
import { useMe } from "./me.ts";
import { strings } from "./strings.ts";

/** For the header. */
export default function AccountButton(): JSX.Element | null {
  const t = useStrings(strings);
  const me = useMe();
  if (me === undefined) return null;
  const Icon = me?.named ? UserRoundCheck : UserRound;
  const label = me ? t("button", { name: me.name }) : t("signIn.submit");
  return (
    <Link href="/account" className="button button-quiet account-button" aria-label={label} title={label}>
      <Icon size={20} aria-hidden />
      <bdi>{me?.name ?? label}</bdi>
    </Link>
  );
}
