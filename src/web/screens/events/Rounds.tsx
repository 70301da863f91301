// The pairings and results, a round at a time.
import { ChevronLeft, ChevronRight, Eye, Pencil, Printer, Undo2 } from "lucide-react";
import { type JSX, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { Countdown } from "./Countdown.tsx";
import { useEvent } from "./Following.tsx";
import { PairingDialog } from "./PairingDialog.tsx";
import { type Seating, seatingsOf } from "./seating.ts";
import { strings } from "./strings.ts";
import { TableDialog } from "./TableDialog.tsx";
import { Byes, TableList } from "./TableList.tsx";
import { useAction } from "./useAction.ts";
import { roundName } from "./wording.ts";

function Fixtures(): JSX.Element {
  const t = useStrings(strings);
  const { event, nameOf } = useEvent();
  return (
    <section className="card stack">
      <h2>{t("round.toCome")}</h2>
      {event.fixtures.map((tables, index) => (
        <div key={String(tables)}>
          <h3>{t("round.numbered", { number: event.rounds.length + index + 1 })}</h3>
          <ul className="plain-list event-fixtures">
            {tables.map(([starter, other]) => (
              <li key={starter}>
                <span>{nameOf(starter)}</span> – <span>{nameOf(other)}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

export function Rounds(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { event, nameOf, organising } = useEvent();
  const { act } = useAction("organiser");
  // It names its round, so that a dialog closes when another device pairs the next.
  const [editing, setEditing] = useState<string>();
  const asked = Number(useParams().round);
  const last = event.rounds.length;
  const number = event.rounds[asked - 1] ? asked : last;
  const round = event.rounds[number - 1];
  const seatings = seatingsOf(event, number, nameOf);
  const edited = seatings.find(({ path }) => path === editing);
  const online = event.settings.tables === "online";
  const stop = (): void => setEditing(undefined);
  // The last round has no number in the address, so that the page goes on to the next by itself.
  const turnTo = (to: number): void =>
    navigate(`/events/${event.id}/round${to < last ? `/${to}` : ""}`, { replace: true });

  const actions = ({ table, path, games }: Seating): JSX.Element => (
    <div>
      {games.map(({ id }, index) => {
        const label = `${t("boards.watch", { number: table })}${games.length > 1 ? `, ${t("table.game", { number: index + 1 })}` : ""}`;
        return (
          id && (
            <Link
              key={id}
              href={`/online/${id}`}
              className="button button-quiet button-icon"
              aria-label={label}
              title={label}
            >
              <Eye size={20} aria-hidden />
            </Link>
          )
        );
      })}
      {organising && (
        <IconButton icon={Pencil} label={t("table.edit", { number: table })} onClick={() => setEditing(path)} />
      )}
    </div>
  );

  return (
    <>
      <section className="card stack">
        <header className="event-heading">
          <IconButton
            icon={ChevronLeft}
            label={t("round.previous")}
            disabled={number === 1}
            onClick={() => turnTo(number - 1)}
          />
          <h2>{roundName(t, round, number)}</h2>
          <IconButton
            icon={ChevronRight}
            label={t("round.next")}
            disabled={number === last}
            onClick={() => turnTo(number + 1)}
          />
          {!online && seatings.some(({ outcome }) => !outcome.wins) && (
            <Countdown clock={round.clock} label={t("clock.label")} />
          )}
        </header>
        <TableList seatings={seatings} actions={organising || online ? actions : undefined} />
        <Byes number={number} />
        <div className="row">
          <Button icon={Printer} onClick={() => print()}>
            {t("print")}
          </Button>
          {organising && number === last && (
            <>
              <Button icon={Pencil} onClick={() => setEditing(`pairing ${number}`)}>
                {t("pairing.change")}
              </Button>
              <Button icon={Undo2} onClick={() => setEditing(`takeBack ${number}`)}>
                {t("round.takeBack")}
              </Button>
            </>
          )}
        </div>
      </section>
      {number === last && event.fixtures.length > 0 && <Fixtures />}
      {edited && <TableDialog key={String(edited.players)} seating={edited} onClose={stop} />}
      {editing === `pairing ${number}` && <PairingDialog round={number} onClose={stop} />}
      {editing === `takeBack ${number}` && (
        <ConfirmDialog
          title={t("round.takeBack")}
          confirm={t("round.takeBack")}
          onConfirm={() => act("DELETE", `/rounds/${number}`)}
          onClose={stop}
        >
          {t("round.takeBackText", { number })}
        </ConfirmDialog>
      )}
    </>
  );
}
