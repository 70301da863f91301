// The three tools with which a table is set up: what each offers on the board, and its controls.
import "../scorekeeper/scorekeeper.css";
import { type JSX, useEffect, useMemo, useRef, useState } from "react";
import { samePlace, sameSquare } from "../../../rules/places.ts";
import { FIGURE_KINDS, type Move, type Place, type Square } from "../../../rules/types.ts";
import {
  placesOn,
  squaresAround,
  tilesFitting,
  withFigureToggled,
  withoutTile,
  withTile,
} from "../../../study/arranging.ts";
import { gameAt } from "../../../study/study.ts";
import { describeTile } from "../../../text/moves.ts";
import { itemName, spotName } from "../../../text/names.ts";
import type { Offers } from "../../board/props.ts";
import { capitalised, useNarrator } from "../../game/narrator.ts";
import type { SeatView } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { Choice, Select } from "../../ui/fields.tsx";
import { announce } from "../../ui/notices.tsx";
import { TilePicker } from "../scorekeeper/TilePicker.tsx";
import { isFocusLost } from "./focus.ts";
import { strings } from "./strings.ts";
import type { Editing } from "./useSetUp.ts";

const TOOLS = ["lay", "figure", "remove"] as const;

/** Puts the keyboard back on the board, at or beside the square where it was. */
function refocus({ x, y }: Square): void {
  const steps = [0, 1, -1];
  const near = steps.flatMap((dy) => steps.map((dx) => `[data-square="${x + dx},${y + dy}"]`));
  const offers = ["[data-choice]", ...near, "[data-square]"].map((each) => document.querySelector<HTMLElement>(each));
  offers.find(Boolean)?.focus();
}

export function useTools({ setUp, change }: Editing, seats: SeatView[]): { offers: Offers; controls: JSX.Element } {
  const t = useStrings(strings);
  const say = useNarrator(seats);
  const { record, start } = setUp;
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("lay");
  const [square, setSquare] = useState<Square>();
  const [piece, setPiece] = useState(0);
  const pieces = useMemo(() => {
    const supply = gameAt({ record }).inventory(0);
    const kinds = FIGURE_KINDS.filter((figure) => supply.some(({ kind }) => kind === figure));
    return kinds.flatMap((figure) => record.players.map((_, player) => ({ player, figure })));
  }, [record]);
  const held = pieces[piece] ?? pieces[0];
  const last = useRef<Square>(undefined);
  useEffect(() => {
    last.current = square ?? last.current;
    if (last.current && isFocusLost()) refocus(last.current);
  });

  const laid = start.tiles.map(({ x, y, tile, rotation }) => {
    return { x, y, label: `${capitalised(say.where({ x, y }))}: ${describeTile(say.words, tile, rotation)}` };
  });
  const selected = square && start.tiles.find((tile) => sameSquare(tile, square));
  const places = selected ? placesOn(selected) : [];
  const spotLabel = (place: Place): string => {
    const figure = start.figures.find((each) => samePlace(each, place));
    const spot = capitalised(spotName(say.words, place.spot));
    return figure ? t("setUp.takeOff", { spot, figure: say.figure(figure) }) : spot;
  };
  const offers: Record<typeof tool, Offers> = {
    lay: {
      squares: squaresAround(start.tiles).map((at) => ({ ...at, label: capitalised(say.where(at)) })),
      onSquare: setSquare,
    },
    figure: {
      squares: laid.filter((at) => !(selected && sameSquare(at, selected))),
      onSquare: setSquare,
      choices: places.map((place) => ({ ...place, label: spotLabel(place) })),
      onChoice: (_, index) => {
        change(withFigureToggled(setUp, { ...places[index], ...held }));
        setSquare(undefined);
        announce(`${spotLabel(places[index])}. ${t("setUp.done")}`);
      },
    },
    remove: {
      squares: laid,
      onSquare: (at) => {
        last.current = at;
        change(withoutTile(setUp, at));
        announce(t("setUp.removed", { tile: at.label }));
      },
    },
  };

  const lay = (move: Move): void => {
    if (move.kind !== "place") return;
    change(withTile(setUp, move));
    setSquare(undefined);
    announce(`${capitalised(say.where(move))}: ${describeTile(say.words, move.tile, move.rotation)}`);
  };
  const controls = (
    <>
      <Choice
        label={t("setUp.tool")}
        hideLabel
        value={tool}
        options={TOOLS.map((value) => ({ value, label: t(`setUp.${value}`) }))}
        onChange={(next) => {
          setTool(next);
          setSquare(undefined);
        }}
      />
      <p className="panel-hint">{t(`setUp.${tool}Hint`)}</p>
      {tool === "figure" && (
        <Select
          label={t("setUp.piece")}
          hideLabel
          value={pieces.indexOf(held)}
          options={pieces.map(({ player, figure }, value) => {
            return { value, label: `${seats[player].name}: ${itemName(say.words, figure)}` };
          })}
          onChange={setPiece}
        />
      )}
      {tool === "lay" && square && (
        <TilePicker
          game={start}
          square={square}
          picks={tilesFitting(setUp, square).map((fit) => ({ ...fit, move: { kind: "place", ...fit } }))}
          onPick={lay}
          onClose={() => setSquare(undefined)}
        />
      )}
    </>
  );
  return { offers: offers[tool], controls };
}
