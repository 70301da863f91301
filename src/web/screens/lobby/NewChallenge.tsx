import type { JSX } from "react";
import { useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { describeRefusal } from "../account/errors.ts";
import { useFetched } from "../account/useFetched.ts";
import CreateGame from "../online/CreateGame.tsx";
import { offer } from "./offer.ts";
import { strings } from "./strings.ts";

export default function NewChallenge(): JSX.Element {
  const t = useStrings(strings);
  const { id } = useParams<{ id: string }>();
  const { data: rival, error } = useFetched<{ id: string; name: string }>(`api/players/${encodeURIComponent(id)}`);
  if (error) return <Mishap title={t("challenges.byName")}>{describeRefusal(error) ?? error.message}</Mishap>;
  if (!rival) return <Loading />;
  return (
    <CreateGame
      title={t("challenges.of", rival)}
      submit={t("challenges.submit")}
      twoSeats
      afterCreate={(ticket) => offer(`api/challenges/${ticket.id}/${rival.id}`, ticket)}
    >
      <p className="field-hint">{t("challenges.hint", rival)}</p>
    </CreateGame>
  );
}
