// What a position has besides the table: the standing, the tiles to come and the rules.
import type { JSX } from "react";
import { arrangeableExpansions, writtenRules } from "../../../rules/options.ts";
import { EXPANSIONS, type Expansion } from "../../../rules/types.ts";
import { byLooks } from "../../../scorekeeper/fits.ts";
import { changed, copiesLeft, withCopiesLeft, withPlayers, withRules } from "../../../study/arranging.ts";
import { spareCopies } from "../../../study/position.ts";
import { describeTile } from "../../../text/moves.ts";
import { expansionName } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Select, Switch, TextField } from "../../ui/fields.tsx";
import { OptionFields } from "../setup/RulesFields.tsx";
import { PlayerCount } from "./PlayerCount.tsx";
import { playersFor, seatsFor } from "./saved.ts";
import { strings } from "./strings.ts";
import type { Editing } from "./useSetUp.ts";

export function StandingPanel({ setUp, change }: Editing): JSX.Element {
  const t = useStrings(strings);
  const seats = seatsFor(setUp.record);
  const { scores, toMove } = setUp.start;
  const setScore = (player: number, text: string): void => {
    if (/^\d*$/.test(text.trim())) change(changed(setUp, { scores: scores.with(player, Number(text)) }));
  };
  return (
    <div className="stack analysis-fields">
      <div className="analysis-scores">
        {seats.map(({ name, colour }, player) => (
          <TextField
            key={colour}
            label={t("setUp.score", { name })}
            inputMode="numeric"
            maxLength={4}
            placeholder="0"
            value={scores[player] || ""}
            onChange={(text) => setScore(player, text)}
          />
        ))}
      </div>
      <Select
        label={t("setUp.toMove")}
        value={toMove}
        options={seats.map(({ name }, value) => ({ value, label: name }))}
        onChange={(player) => change(changed(setUp, { toMove: player }))}
      />
      <PlayerCount value={seats.length} onChange={(count) => change(withPlayers(setUp, playersFor(count, seats)))} />
    </div>
  );
}

export function LeftPanel({ setUp, change }: Editing): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const left = copiesLeft(setUp);
  const kinds = [...spareCopies(setUp.record, setUp.start.tiles)].map(([tile, spare]) => ({ tile, spare }));
  const setLeft = (tile: string, count: number): void =>
    change(withCopiesLeft(setUp, (each) => (each === tile ? count : (left.get(each) as number))));
  return (
    <div className="analysis-fields">
      <p className="panel-hint">{t("setUp.leftHint")}</p>
      <div className="row">
        <Button onClick={() => change(withCopiesLeft(setUp, () => Infinity))}>{t("setUp.allLeft")}</Button>
        <Button onClick={() => change(withCopiesLeft(setUp, () => 0))}>{t("setUp.noneLeft")}</Button>
      </div>
      <ul className="tiles-to-come analysis-left plain-list">
        {kinds
          .filter(({ spare }) => spare > 0)
          .sort(byLooks)
          .map(({ tile, spare }) => (
            <li key={tile} data-left={tile} data-gone={left.get(tile) === 0}>
              <TileImage tile={tile} townNames={townNames} />
              <Select
                label={describeTile(words, tile)}
                hideLabel
                value={left.get(tile) as number}
                options={Array.from({ length: spare + 1 }, (_, value) => ({ value, label: `${value}` }))}
                onChange={(count) => setLeft(tile, count)}
              />
            </li>
          ))}
      </ul>
    </div>
  );
}

export function RulesPanel({ setUp, change }: Editing): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { expansions, rules } = setUp.record;
  const toggle = (toggled: Expansion, on: boolean): void => {
    const chosen = EXPANSIONS.filter((each) => (each === toggled ? on : expansions.includes(each)));
    change(withRules(setUp, { expansions: chosen, rules }));
  };
  return (
    <div className="analysis-fields">
      {arrangeableExpansions().map((expansion) => (
        <Switch
          key={expansion}
          label={expansionName(words, expansion)}
          checked={expansions.includes(expansion)}
          onChange={(on) => toggle(expansion, on)}
        />
      ))}
      <p className="panel-hint">{t("setUp.others")}</p>
      <OptionFields
        value={setUp.record}
        onChange={(chosen) => change(withRules(setUp, { expansions, rules: writtenRules(chosen) }))}
      />
    </div>
  );
}
