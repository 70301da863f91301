import { Link2 } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import type { Ticket, TimeControl } from "../../../protocol/games.ts";
import { DEFAULT_RULES, type Expansion, MAX_PLAYERS, MIN_PLAYERS, type Rules } from "../../../rules/types.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { useStrings } from "../../i18n.ts";
import { post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { useServer } from "../../server.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice, Select } from "../../ui/fields.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { RulesFields } from "../setup/RulesFields.tsx";
import { ClockFields } from "./ClockFields.tsx";
import { NameField } from "./NameField.tsx";
import { holdSeat, lastName } from "./seats.ts";
import { strings } from "./strings.ts";
import "./online.css";

type Opponent = Level | "friend";

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

export default function CreateGame(): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest();
  const [name, setName] = useState(lastName.read() ?? "");
  const [opponents, setOpponents] = useState<Opponent[]>(["friend"]);
  const [clock, setClock] = useState<TimeControl>();
  const [options, setOptions] = useState<{ expansions: Expansion[]; rules: Rules }>({
    expansions: ["german-cathedrals"],
    rules: DEFAULT_RULES,
  });
  if (useServer() === false) return <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap>;

  function create(event: SyntheticEvent): void {
    event.preventDefault();
    const seats = (["friend", ...opponents] as const).map((player, index) => ({
      colour: COLOUR_NAMES[index],
      ...(player !== "friend" && { level: player, name: tCommon(`level.${player}`) }),
    }));
    run(async () => {
      const ticket = await post<Ticket>("api/games", { name, seats, clock, ...options });
      lastName.write(name);
      holdSeat(ticket);
      navigate(`/online/${ticket.id}`, { replace: true });
    });
  }

  const opponentOptions: { value: Opponent; label: string }[] = [
    { value: "friend", label: t("create.friend") },
    ...LEVELS.map((level) => ({ value: level, label: t("create.computer", { level: tCommon(`level.${level}`) }) })),
  ];
  return (
    <Page title={t("create.title")} wide>
      <form className="setup" onSubmit={create}>
        <div className="card stack">
          <fieldset className="setup-group">
            <legend>{t("players")}</legend>
            <NameField name={name} onChange={setName} />
            <Choice
              label={t("create.count")}
              value={opponents.length + 1}
              options={PLAYER_COUNTS.map((count) => ({ value: count, label: String(count) }))}
              onChange={(count) =>
                setOpponents(Array.from({ length: count - 1 }, (_, at) => opponents[at] ?? "friend"))
              }
            />
            <div className="online-pair">
              {opponents.map((opponent, index) => (
                <Select
                  key={COLOUR_NAMES[index + 1]}
                  label={t("create.opponent", { number: index + 2 })}
                  value={opponent}
                  options={opponentOptions}
                  onChange={(chosen) => setOpponents(opponents.with(index, chosen))}
                />
              ))}
            </div>
            <p className="muted">{t("create.order")}</p>
          </fieldset>
          <fieldset className="setup-group">
            <legend>{t("clock.title")}</legend>
            <ClockFields value={clock} onChange={setClock} />
          </fieldset>
        </div>
        <div className="card stack">
          <RulesFields value={options} onChange={setOptions} />
        </div>
        <div className="setup-start">
          <Button type="submit" variant="primary" icon={Link2} disabled={busy}>
            {t("create.submit")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
