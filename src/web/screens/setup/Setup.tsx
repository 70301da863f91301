import { Play } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import { copiesInGame, TILE_KINDS } from "../../../rules/tiles.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { AidsFields } from "./AidsFields.tsx";
import { DEFAULT_LEVEL, lastPlan, nameOf, type Plan, quickPlan, startGame } from "./plan.ts";
import { RulesFields } from "./RulesFields.tsx";
import { SeatFields } from "./SeatFields.tsx";
import { strings } from "./strings.ts";

export default function Setup(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [plan, setPlan] = useState(() => lastPlan.read() ?? quickPlan(DEFAULT_LEVEL));
  const change = (to: Partial<Plan>): void => setPlan({ ...plan, ...to });
  const { seats, expansions } = plan;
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
  // With the river, the usual start tile stays in the box.
  const tiles = TILE_KINDS.reduce(
    (sum, kind) => sum + copiesInGame(kind, expansions),
    expansions.includes("river") ? -1 : 0,
  );
  const start = (event: SyntheticEvent): void => {
    event.preventDefault();
    lastPlan.write(plan);
    navigate(startGame(plan), { replace: true });
  };
  return (
    <Page title={t("title")} wide>
      <form className="setup" onSubmit={start}>
        <div className="card stack">
          <SeatFields value={seats} onChange={reseat} />
          <Select
            label={t("starter.label")}
            value={plan.starter}
            options={starters}
            onChange={(starter) => change({ starter })}
          />
        </div>
        <div className="card stack setup-rules">
          <RulesFields value={plan} onChange={change} />
        </div>
        <div className="card">
          <AidsFields value={plan.aids} onChange={(aids) => change({ aids })} />
        </div>
        <div className="setup-start">
          <p className="muted">{t("summary", { players: seats.length, tiles })}</p>
          <Button type="submit" variant="primary" icon={Play}>
            {t("start")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
