import { Trophy } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import { FORMATS, MAX_TITLE_LENGTH } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { useServer } from "../../server.ts";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { Choice, Select, TextField } from "../../ui/fields.tsx";
import { leadOnAtEnter } from "../../ui/input.ts";
import { Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { ClockFields, describeControl } from "../online/ClockFields.tsx";
import { strings as onlineStrings } from "../online/strings.ts";
import { essenceOf } from "../setup/essence.ts";
import { SetupTerms } from "../setup/SetupTerms.tsx";
import { BUILT_IN, type Setup, useSetups } from "../setup/setups.ts";
import { keepKeys } from "./keys.ts";
import { type Plan, StageFields, TimeFields } from "./SettingsFields.tsx";
import { strings } from "./strings.ts";
import "../online/online.css";
import "./events.css";

const WEEK = 7 * 24 * 60;
const ROUND_MINUTES = { 1: 45, 3: 120 };

/** What suits a format and a pairing's length, until the organiser chooses otherwise. */
function usualTimes({
  format,
  bestOf,
}: Pick<Plan, "format" | "bestOf">): Pick<Plan, "roundMinutes" | "absenceMinutes"> {
  if (format === "round-robin") return { roundMinutes: WEEK, absenceMinutes: WEEK };
  return { roundMinutes: ROUND_MINUTES[bestOf], absenceMinutes: 15 };
}

const FIRST_PLAN: Plan = {
  name: "",
  format: "swiss",
  rounds: 5,
  cut: 0,
  thirdPlace: false,
  tables: "real",
  ties: "starter-loses",
  bestOf: 1,
  automatic: false,
  open: true,
  ...usualTimes({ format: "swiss", bestOf: 1 }),
};

export default function NewEvent(): JSX.Element {
  const t = useStrings(strings);
  const tOnline = useStrings(onlineStrings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest();
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [chosen, setChosen] = useState<{ id: string; setup: Setup }>({
    id: "championship",
    setup: BUILT_IN.championship,
  });
  const setups = useSetups().sort(
    (one, other) => Number(other.id === "championship") - Number(one.id === "championship"),
  );
  if (useServer() === false) return <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap>;

  const change = (more: Partial<Plan>): void => setPlan({ ...plan, ...more });
  // The event has its own rule for ties.
  const setup = essenceOf({ ...chosen.setup, players: undefined, house: { ...chosen.setup.house, ties: undefined } });

  function changeShape(shape: Partial<Pick<Plan, "format" | "bestOf">>): void {
    const [before, after] = [usualTimes(plan), usualTimes({ ...plan, ...shape })];
    const timeOf = (key: keyof typeof before): number => (plan[key] === before[key] ? after : plan)[key];
    change({
      ...shape,
      cut: shape.format === "knockout" ? 0 : plan.cut,
      roundMinutes: timeOf("roundMinutes"),
      absenceMinutes: timeOf("absenceMinutes"),
    });
  }

  function create(event: SyntheticEvent): void {
    event.preventDefault();
    const rounds = plan.format === "swiss" ? plan.rounds : undefined;
    const automatic = plan.automatic && plan.tables === "online";
    run(async () => {
      const { id, token } = await post<{ id: string; token: string }>("api/events", {
        ...plan,
        ...setup,
        rounds,
        automatic,
      });
      keepKeys(id, { name: plan.name.trim(), organiser: token });
      navigate(`/events/${id}`, { replace: true });
    });
  }

  return (
    <Page title={t("create.title")} wide>
      <form className="setup" onSubmit={create}>
        <div className="card stack">
          <TextField
            label={t("field.name")}
            value={plan.name}
            maxLength={MAX_TITLE_LENGTH}
            pattern=".*\S.*"
            required
            onKeyDown={leadOnAtEnter}
            onChange={(name) => change({ name })}
          />
          <Choice
            label={t("field.tables")}
            value={plan.tables}
            options={(["real", "online"] as const).map((value) => ({ value, label: t(`tables.${value}`) }))}
            onChange={(tables) => change({ tables })}
          />
          <Choice
            label={t("field.format")}
            hint={t(`create.about.${plan.format}`)}
            value={plan.format}
            options={FORMATS.map((value) => ({ value, label: t(`format.${value}`) }))}
            onChange={(format) => changeShape({ format })}
          />
          <StageFields plan={plan} onChange={change} />
          <TimeFields plan={plan} onChange={change} />
        </div>
        <div className="card stack">
          <Select
            label={t("field.setup")}
            value={chosen.id}
            options={setups.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(id) => setChosen(setups.find((offered) => offered.id === id) ?? chosen)}
          />
          <SetupTerms setup={setup} />
          <p className="field-hint">{t("create.ownSetups")}</p>
          <Choice
            label={t("field.bestOf")}
            value={plan.bestOf}
            options={([1, 3] as const).map((value) => ({ value, label: t(`bestOf.of${value}`) }))}
            onChange={(bestOf) => changeShape({ bestOf })}
          />
          {plan.format !== "knockout" && (
            <Choice
              label={t("field.ties")}
              value={plan.ties}
              options={(["starter-loses", "half"] as const).map((value) => ({ value, label: t(`ties.${value}`) }))}
              onChange={(ties) => change({ ties })}
            />
          )}
          <Fold title={tOnline("clock.title")} gist={describeControl(tOnline, setup.clock)}>
            <ClockFields
              value={setup.clock}
              onChange={(clock) => setChosen({ ...chosen, setup: { ...chosen.setup, clock } })}
            />
          </Fold>
        </div>
        <div className="setup-start">
          <Button type="submit" variant="primary" icon={Trophy} disabled={busy}>
            {t("create.submit")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
