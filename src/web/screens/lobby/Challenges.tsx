import "./lobby.css";
import type { JSX } from "react";
import type { Challenges as ChallengesData } from "../../../protocol/lobby.ts";
import { useStrings } from "../../i18n.ts";
import { useTopic } from "../../net/useTopic.ts";
import { useMe } from "../account/me.ts";
import { Section } from "../account/Section.tsx";
import { strings } from "./strings.ts";
import { TableLine } from "./TableLine.tsx";

/** For the first page and the lobby. With no challenge there is nothing to see. */
export default function Challenges(): JSX.Element | null {
  const t = useStrings(strings);
  const me = useMe();
  const challenges = useTopic<ChallengesData>(me ? `challenges:${me.id}` : undefined).data?.challenges ?? [];
  if (challenges.length === 0) return null;
  return (
    <Section title={t("challenges.title", { count: challenges.length })}>
      <ul className="plain-list">
        {challenges.map((table) => (
          <TableLine key={table.id} table={table} challenge />
        ))}
      </ul>
    </Section>
  );
}
