// What may be done with an analysis as a whole.
import { Download, Flag, Link2, Microscope, PencilLine, Save, Shapes } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import { newRecord } from "../../../record/record.ts";
import type { Game } from "../../../rules/game.ts";
import { arrangeableExpansions } from "../../../rules/options.ts";
import type { Move } from "../../../rules/types.ts";
import { MAX_CODE_LENGTH } from "../../../study/link.ts";
import { arrangementOf } from "../../../study/position.ts";
import { makeStudy, withRoot } from "../../../study/study.ts";
import { alone, endOf, makeCursor } from "../../../study/tree.ts";
import { useStrings } from "../../i18n.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice, TextField } from "../../ui/fields.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { linkAddress } from "./address.ts";
import type { Place } from "./place.ts";
import { exportFile, titleOf } from "./saved.ts";
import { strings } from "./strings.ts";
import { changeSetUp } from "./useSetUp.ts";

interface DialogProps {
  place: Place;
  /** In hand. */
  tile?: string;
  onClose(): void;
}

function ShareDialog({ place: { study, trail }, tile, onClose }: DialogProps): JSX.Element {
  const t = useStrings(strings);
  const [extent, setExtent] = useState<"position" | "whole">("position");
  const route =
    extent === "whole"
      ? linkAddress(makeStudy(study), makeCursor(trail), tile)
      : linkAddress(makeStudy(withRoot(study, alone(trail))), endOf(trail).length, tile);
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <Choice
        label={t("share.extent")}
        hint={t(`share.${extent}Hint`)}
        value={extent}
        options={(["position", "whole"] as const).map((value) => ({ value, label: t(`share.${value}`) }))}
        onChange={setExtent}
      />
      {route.length > MAX_CODE_LENGTH ? (
        <p className="note" data-tone="bad" role="alert">
          {t("fault.long-link")}
        </p>
      ) : (
        <ShareLink route={route} label={t("share.link")} />
      )}
    </Dialog>
  );
}

function NameDialog({ place: { study, trail, chosen, change }, onClose }: DialogProps): JSX.Element {
  const t = useStrings(strings);
  const [title, setTitle] = useState(titleOf(study.record));
  return (
    <Dialog title={t("name")} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          change(trail, chosen, { ...study, record: { ...study.record, title: title.trim() || undefined } });
          onClose();
        }}
      >
        <TextField label={t("name")} hideLabel value={title} maxLength={100} onChange={setTitle} />
        <Button type="submit" variant="primary">
          {t("save")}
        </Button>
      </form>
    </Dialog>
  );
}

interface StudyMenuProps extends Omit<DialogProps, "onClose"> {
  game: Game;
  onPlay(moves: Move[]): void;
}

export function StudyMenu({ place, game, tile, onPlay }: StudyMenuProps): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<"share" | "name">();
  const shared = { place, tile, onClose: () => setDialog(undefined) };
  const opensTurn = game.decision?.opensTurn;
  const arrangeable = arrangeableExpansions();
  const rearrange = (): void => {
    changeSetUp({ record: newRecord({ ...place.study.record, house: undefined }), start: arrangementOf(game) });
    navigate("/analysis/setup");
  };
  return (
    <>
      <Button icon={Link2} onClick={() => setDialog("share")}>
        {t("share.title")}
      </Button>
      <Button icon={Download} onClick={() => exportFile("analysis", makeStudy(place.study))}>
        {t("export")}
      </Button>
      <Button icon={place.isSaved ? PencilLine : Save} onClick={() => setDialog("name")}>
        {t(place.isSaved ? "rename" : "save")}
      </Button>
      {opensTurn && !game.inOpening && game.expansions.every((each) => arrangeable.includes(each)) && (
        <Button icon={Shapes} onClick={rearrange}>
          {t("rearrange")}
        </Button>
      )}
      {opensTurn && (
        <Button icon={Flag} onClick={() => onPlay([{ kind: "end" }])}>
          {t("endHere")}
        </Button>
      )}
      <LinkButton href="/analysis" icon={Microscope}>
        {t("all")}
      </LinkButton>
      {dialog === "share" && <ShareDialog {...shared} />}
      {dialog === "name" && <NameDialog {...shared} />}
    </>
  );
}
