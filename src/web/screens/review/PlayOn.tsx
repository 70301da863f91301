// Starts a new game against the computer from a position of the review.
import { Swords } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import { tilesToPlay } from "../../../record/hands.ts";
import { makeMove } from "../../../record/notation.ts";
import { newRecord } from "../../../record/record.ts";
import type { Game } from "../../../rules/game.ts";
import { useStrings } from "../../i18n.ts";
import { saveGame } from "../../saved/games.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";
import { peopleOf, type Subject } from "./subject.ts";

interface PlayOnProps {
  subject: Subject;
  game: Game;
}

/** The tile that was drawn next in the reviewed game. Hands are dealt anew. */
function nextDraw({ subject, game }: PlayOnProps): string | undefined {
  const draws = ({ history }: Game): string[] => history.flatMap(({ move }) => ("tile" in move ? [move.tile] : []));
  const tile = [...draws(subject.game), subject.record.tile].at(draws(game).length);
  return game.phase === "tile" && !subject.record.house?.hand && tile && game.drawable.has(tile) ? tile : undefined;
}

function PlayOnDialog({ subject, game, onClose }: PlayOnProps & { onClose(): void }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [, navigate] = useLocation();
  const { record, seats } = subject;
  const people = peopleOf(seats);
  const [mine, setMine] = useState(String(people.includes(game.toMove) ? game.toMove : people[0]));
  const [level, setLevel] = useState<Level>(seats.find((seat) => seat.level)?.level ?? "master");

  const play = (): void => {
    const taken = seats.map(({ colour }, player) => (String(player) === mine ? { colour } : { colour, level }));
    const moves = game.history.map(({ move }) => makeMove(move));
    const begun = newRecord({ ...record, title: undefined, seats: taken });
    navigate(`/play/${saveGame({ ...begun, moves, tile: nextDraw({ subject, game }) })}`);
  };
  const confirm = (
    <Button variant="primary" icon={Swords} onClick={play}>
      {t("playOn.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("playOn.start")} onClose={onClose} actions={confirm}>
      <p>{t("playOn.note")}</p>
      <Select
        label={t("playOn.seat")}
        value={mine}
        options={seats.map(({ name }, player) => ({ value: String(player), label: name }))}
        onChange={setMine}
      />
      <Select
        label={t("playOn.level")}
        value={level}
        options={LEVELS.map((value) => ({ value, label: tCommon(`level.${value}`) }))}
        onChange={setLevel}
      />
    </Dialog>
  );
}

export function PlayOn(position: PlayOnProps): JSX.Element {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  const { subject, game } = position;
  const isOver = game.phase === "over" || (game.tilesLeft > 0 && tilesToPlay(game, subject.record.house) === 0);
  return (
    <>
      <Button icon={Swords} aria-disabled={isOver} onClick={() => setOpen(!isOver)}>
        {t("playOn.short")}
      </Button>
      {open && <PlayOnDialog {...position} onClose={() => setOpen(false)} />}
    </>
  );
}
