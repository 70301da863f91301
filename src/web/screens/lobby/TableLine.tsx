import type { JSX } from "react";
import { useLocation } from "wouter";
import type { Ticket } from "../../../protocol/games.ts";
import type { Table } from "../../../protocol/lobby.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post, request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { describeRefusal } from "../account/errors.ts";
import { becomePlayer, useMe } from "../account/me.ts";
import { Line } from "../account/Section.tsx";
import { heldSeats, holdSeat } from "../online/seats.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { strings } from "./strings.ts";
import { Terms } from "./Terms.tsx";

/** An open table, or a challenge, which can also be declined. */
export function TableLine({ table, challenge }: { table: Table; challenge?: boolean }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest(describeRefusal);
  const { id, host, seats } = table;
  const held = useStored(heldSeats, id);
  const seated = useMe()?.id === host.id || (held && !challenge);

  async function sit(): Promise<void> {
    const { name } = await becomePlayer();
    holdSeat(await post<Ticket>(`${gamePath(id)}/seats`, { name }));
    navigate(`/online/${id}`);
  }

  const actions = seated ? (
    <LinkButton href={`/online/${id}`}>{t("tables.yours")}</LinkButton>
  ) : (
    <>
      <Button variant={challenge ? "primary" : "plain"} disabled={busy} onClick={() => run(sit)}>
        {t(challenge ? "challenges.accept" : "tables.join")}
      </Button>
      {challenge && (
        <Button disabled={busy} onClick={() => run(() => request("DELETE", `api/challenges/${id}`))}>
          {t("challenges.decline")}
        </Button>
      )}
    </>
  );
  const computers = seats.filter(({ level }) => level).length;
  const taken = seats.filter(({ name }) => name !== undefined).length;
  return (
    <Line actions={actions}>
      <p className="lobby-host">
        <PlayerLink player={host} />{" "}
        {seats.length > 2 && (
          <span className="muted">
            · {t("tables.seats", { taken, all: seats.length })}
            {computers > 0 && t("tables.computers", { count: computers })}
          </span>
        )}
      </p>
      <Terms of={table} />
    </Line>
  );
}
