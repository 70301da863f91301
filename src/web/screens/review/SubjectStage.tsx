// The stage for a position of the game under review.
import { Download, Undo2 } from "lucide-react";
import { type ComponentProps, type JSX, useMemo } from "react";
import { handsOf, tilesToPlay } from "../../../record/hands.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord } from "../../saved/games.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Stage } from "./Stage.tsx";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";

type SubjectStageProps = Omit<ComponentProps<typeof Stage>, "seats"> & { subject: Subject };

const isEqual = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function SubjectMenu({ subject: { home, record } }: { subject: Subject }): JSX.Element {
  const t = useStrings(strings);
  return (
    <>
      <LinkButton href={home} icon={Undo2}>
        {t("toGame")}
      </LinkButton>
      <Button icon={Download} onClick={() => exportRecord(record)}>
        {t("export")}
      </Button>
    </>
  );
}

export function SubjectStage({ subject, menu, ...stage }: SubjectStageProps): JSX.Element {
  const { record } = subject;
  const { game } = stage.picture;
  const known = useMemo(() => {
    const seats = subject.seats.map((seat, player) => ({
      ...seat,
      left: record.forfeits?.some((forfeit) => forfeit.player === player && forfeit.at <= game.history.length),
    }));
    // The deals belong to the game as it was played, and not to a turn that is only tried.
    const isPlayed = game.history.every(({ move }, at) => isEqual(move, subject.game.history[at]?.move));
    return {
      seats,
      hands: isPlayed ? handsOf(game, record.dealt) : undefined,
      toPlay: tilesToPlay(game, record.house),
    };
  }, [subject, record, game]);
  return (
    <Stage
      {...stage}
      {...known}
      menu={
        <>
          <SubjectMenu subject={subject} />
          {menu}
        </>
      }
    />
  );
}
