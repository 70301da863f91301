import { type JSX, useState } from "react";
import { Link } from "wouter";
import type { Leaderboard as Leaders } from "../../../protocol/players.ts";
import { POOL_NAMES, type Pool } from "../../../protocol/pools.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Failure } from "../account/Failure.tsx";
import { Section } from "../account/Section.tsx";
import { useFetched } from "../account/useFetched.ts";
import { showRating } from "../profile/figures.ts";
import { strings as profileStrings } from "../profile/strings.ts";
import { strings } from "./strings.ts";

const FIRST_SHOWN = 10;

export function Leaderboard({ player }: { player?: string }): JSX.Element {
  const t = useStrings(strings);
  const tProfile = useStrings(profileStrings);
  const [pool, setPool] = useState<Pool>(POOL_NAMES[0]);
  const [all, setAll] = useState(false);
  const fetched = useFetched<Leaders>(`api/leaderboards/${pool}`);
  const players = fetched.data?.players ?? [];
  return (
    <Section title={t("leaders.title")}>
      <Choice
        label={t("leaders.pool")}
        hideLabel
        value={pool}
        options={POOL_NAMES.map((value) => ({ value, label: tProfile(`pool.${value}`) }))}
        onChange={setPool}
      />
      <Failure {...fetched} />
      {players.length > 0 && (
        <table className="lobby-leaders">
          <thead>
            <tr>
              {(["place", "name", "rating", "games"] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`leaders.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.slice(0, all ? undefined : FIRST_SHOWN).map((leader, index) => (
              <tr key={leader.id} aria-current={leader.id === player || undefined}>
                <td>{index + 1}</td>
                <th scope="row">
                  <Link href={`/players/${leader.id}`}>
                    <bdi>{leader.name}</bdi>
                  </Link>
                </th>
                <td>{showRating(leader)}</td>
                <td>{leader.games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!all && players.length > FIRST_SHOWN && <Button onClick={() => setAll(true)}>{t("leaders.more")}</Button>}
      <p className="muted">{t("leaders.who")}</p>
    </Section>
  );
}
