import "../setup/setup.css";
import { Play } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import { DEFAULT_RULES } from "../../../rules/types.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { nameOf } from "../setup/plan.ts";
import { RulesFields } from "../setup/RulesFields.tsx";
import { SeatFields } from "../setup/SeatFields.tsx";
import SheetList from "./SheetList.tsx";
import { latestFirst, type SavedSheet, savedSheets, startSheet } from "./sheets.ts";
import { strings } from "./strings.ts";

type SheetSetup = Pick<SavedSheet, "seats" | "expansions" | "rules" | "house">;

const FIRST_SETUP: SheetSetup = {
  seats: [
    { name: "", colour: "red" },
    { name: "", colour: "blue" },
  ],
  expansions: ["german-cathedrals"],
  rules: DEFAULT_RULES,
};

/** The same people tend to play again, with the same box. One who went by their colour goes by whichever they take. */
function lastSetup(): SheetSetup {
  const { seats, expansions, rules, house } = latestFirst(savedSheets.entries())[0]?.value ?? FIRST_SETUP;
  const unnamed = seats.map(({ name, colour }) => ({
    name: name === common.t(`colour.${colour}`) ? "" : name,
    colour,
  }));
  return { seats: unnamed, expansions, rules, house };
}

export default function NewSheet(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [setup, setSetup] = useState(lastSetup);
  const isDuel = setup.seats.length === 2;
  const start = (event: SyntheticEvent): void => {
    event.preventDefault();
    const seats = setup.seats.map((seat) => ({ name: nameOf(seat, setup.seats), colour: seat.colour }));
    navigate(`/scorekeeper/${startSheet({ ...setup, seats, house: isDuel ? setup.house : undefined })}`);
  };
  return (
    <Page title={t("title")} wide>
      <p>{t("setup.lead")}</p>
      <SheetList />
      <form className="setup" onSubmit={start}>
        <div className="setup-column">
          <div className="card stack">
            <SeatFields peopleOnly value={setup.seats} onChange={(seats) => setSetup({ ...setup, seats })} />
            <p className="muted">{t("setup.order")}</p>
            {isDuel && (
              <Switch
                label={t("setup.ties")}
                checked={setup.house?.ties === "starter-loses"}
                onChange={(on) => setSetup({ ...setup, house: on ? { ties: "starter-loses" } : undefined })}
              />
            )}
          </div>
        </div>
        <div className="card stack">
          <RulesFields value={setup} onChange={(chosen) => setSetup({ ...setup, ...chosen })} />
        </div>
        <div className="setup-start">
          <Button type="submit" variant="primary" icon={Play}>
            {t("setup.start")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
