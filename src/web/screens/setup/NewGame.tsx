import { Play } from "lucide-react";
import type { JSX, SyntheticEvent } from "react";
import { useLocation } from "wouter";
import { useStrings } from "../../i18n.ts";
import { useStored } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { Select } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { AidsFields } from "./AidsFields.tsx";
import { ExpansionFields } from "./ExpansionFields.tsx";
import { essenceOf, tilesToDraw } from "./essence.ts";
import { HouseFields } from "./HouseFields.tsx";
import { applyLocally, FIRST_PLAN, lastPlan, nameOf, type Plan, startGame } from "./plan.ts";
import { OptionFields } from "./RulesFields.tsx";
import { SeatFields } from "./SeatFields.tsx";
import { SetupPicker } from "./SetupPicker.tsx";
import { strings } from "./strings.ts";
import { aidsGist } from "./terms.ts";

export default function NewGame(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const plan = useStored(lastPlan) ?? FIRST_PLAN;
  const change = (to: Partial<Plan>): void => lastPlan.write({ ...plan, ...to });
  const { seats } = plan;
  // Having every aid is the usual thing, and not a rule to pass on.
  const aids = Object.values(plan.aids).every(Boolean) ? undefined : plan.aids;
  const setup = { ...plan, players: seats.length, aids };
  const { expansions, rules, house } = essenceOf(setup);
  const starters: { value: Plan["starter"]; label: string }[] = [
    { value: "random", label: t("starter.random") },
    ...seats.map((seat) => ({ value: seat.colour, label: nameOf(seat, seats) })),
  ];
  const reseat = (next: Plan["seats"]): void => {
    // A change of colour does not change who starts.
    const starter =
      next.length === seats.length
        ? next[seats.findIndex(({ colour }) => colour === plan.starter)]
        : next.find(({ colour }) => colour === plan.starter);
    change({ seats: next, starter: starter?.colour ?? "random" });
  };
  const start = (event: SyntheticEvent): void => {
    event.preventDefault();
    navigate(startGame({ ...plan, expansions, rules, house }));
  };
  return (
    <Page title={t("title")} wide>
      <form className="setup" onSubmit={start}>
        <SetupPicker value={setup} onChoose={applyLocally} clocks={false} />
        <div className="setup-column">
          <div className="card stack">
            <SeatFields value={seats} onChange={reseat} />
            <Select
              label={t("starter.label")}
              value={plan.starter}
              options={starters}
              onChange={(starter) => change({ starter })}
            />
          </div>
          <div className="card stack">
            <ExpansionFields value={plan.expansions} onChange={(chosen) => change({ expansions: chosen })} />
          </div>
        </div>
        <div className="card stack">
          <OptionFields value={plan} onChange={(chosen) => change({ rules: chosen })} />
          <HouseFields value={setup} onChange={(chosen) => change({ house: chosen })} />
          <Fold title={t("aids.title")} gist={aidsGist(plan.aids)}>
            <AidsFields value={plan.aids} onChange={(chosen) => change({ aids: chosen })} />
          </Fold>
        </div>
        <div className="setup-start">
          <p className="muted">
            {t("summary", { players: seats.length, tiles: house.tiles ?? tilesToDraw(plan) + 1 })}
          </p>
          <Button type="submit" variant="primary" icon={Play}>
            {t("start")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
