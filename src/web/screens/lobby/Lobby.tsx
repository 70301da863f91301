import "./lobby.css";
import { Plus, UserRoundSearch } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import type { ListedGame, Lobby as LobbyData } from "../../../protocol/lobby.ts";
import type { Me } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { get } from "../../net/api.ts";
import { useTopic } from "../../net/useTopic.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { Form } from "../account/Form.tsx";
import { NeedsServer } from "../account/NeedsServer.tsx";
import { Line, Section } from "../account/Section.tsx";
import OnlineGames from "../online/OnlineGames.tsx";
import { strings as profileStrings } from "../profile/strings.ts";
import Challenges from "./Challenges.tsx";
import { Leaderboard } from "./Leaderboard.tsx";
import { Pools } from "./Pools.tsx";
import { strings } from "./strings.ts";
import { TableLine } from "./TableLine.tsx";
import { Terms } from "./Terms.tsx";

function RunningLine({ game }: { game: ListedGame }): JSX.Element {
  const t = useStrings(strings);
  const tProfile = useStrings(profileStrings);
  const names = game.seats.map(({ name, level, rating }) => {
    const mark = level ? tProfile("computer") : rating && Math.round(rating);
    return mark ? `${name} (${mark})` : name;
  });
  return (
    <Line actions={<LinkButton href={`/online/${game.id}`}>{t("watch.open")}</LinkButton>}>
      <p className="lobby-host">{names.join(" – ")}</p>
      {game.pool ? <p className="muted">{tProfile(`pool.${game.pool}`)}</p> : <Terms of={game} />}
    </Line>
  );
}

function ChallengeByName(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(false);

  async function find({ name }: Record<string, string>): Promise<void> {
    const { id } = await get<{ id: string }>(`api/players?${new URLSearchParams({ name })}`);
    navigate(`/lobby/challenge/${id}`);
  }

  return (
    <>
      <Button icon={UserRoundSearch} onClick={() => setOpen(true)}>
        {t("challenges.byName")}
      </Button>
      {open && (
        <Dialog title={t("challenges.byName")} onClose={() => setOpen(false)}>
          <Form submit={t("challenges.next")} onSubmit={find} refusals={{ "no-such-player": t("challenges.nobody") }}>
            <TextField name="name" label={t("challenges.name")} required maxLength={100} spellCheck={false} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function LobbyPage({ me }: { me: Me | null }): JSX.Element {
  const t = useStrings(strings);
  const { data, status } = useTopic<LobbyData>("lobby");
  const tables = data?.tables.filter(
    ({ host }) => !me?.avoids.some(({ id, how }) => id === host.id && how === "block"),
  );
  return (
    <Page title={t("title")} wide>
      {status === "lost" && (
        <p className="note" role="status">
          {t("lost")}
        </p>
      )}
      <OnlineGames only="live" />
      <Challenges />
      <Pools player={me?.id} waiting={data?.waiting} />
      <div className="lobby-columns lobby-lists">
        <div className="stack">
          <Section title={t("tables.title")}>
            {tables?.length === 0 && <p className="muted">{t("tables.none")}</p>}
            <ul className="plain-list">
              {tables?.map((table) => (
                <TableLine key={table.id} table={table} />
              ))}
            </ul>
            <div className="row">
              <LinkButton href="/lobby/table" icon={Plus}>
                {t("tables.new")}
              </LinkButton>
              <ChallengeByName />
            </div>
          </Section>
          <Section title={t("watch.title")}>
            {data?.running.length === 0 && <p className="muted">{t("watch.none")}</p>}
            <ul className="plain-list">
              {data?.running.map((game) => (
                <RunningLine key={game.id} game={game} />
              ))}
            </ul>
          </Section>
        </div>
        <Leaderboard player={me?.id} />
      </div>
    </Page>
  );
}

export default function Lobby(): JSX.Element {
  return <NeedsServer>{(me) => <LobbyPage me={me} />}</NeedsServer>;
}
