// Finds the analysis that an address names, and the place in it.
import { type JSX, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import { parseCode } from "../../../study/link.ts";
import { parseStudy, type Study, withRoot } from "../../../study/study.ts";
import { checkLimits, makeCursor, parseCursor, type Trail } from "../../../study/tree.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { useStored } from "../../storage.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { notify } from "../../ui/notices.tsx";
import { AnalysisBoard } from "./AnalysisBoard.tsx";
import { addressOf } from "./address.ts";
import { savedStudies, saveStudy } from "./saved.ts";
import { strings } from "./strings.ts";
import { describeFault, isFault, orFault } from "./wording.ts";

export default function Analysis(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [, navigate] = useLocation();
  const params = useParams<{ kind: string; id: string; cursor?: string; tile?: string }>();
  const { kind, id } = params;
  // Mail and chat programs take the punctuation after a link for a part of it.
  const [cursor = "0", tile] = [params.cursor, params.tile].map((part) => part?.replace(/\W+$/, ""));
  const isLink = kind === "link";
  const file = useStored(savedStudies, isLink ? "" : id)?.file;
  const study = useMemo(
    () => (isLink || file ? orFault(() => parseStudy(isLink ? parseCode(id) : file)) : undefined),
    [isLink, id, file],
  );

  if (!study || isFault(study)) {
    const back = <LinkButton href="/analysis">{t("all")}</LinkButton>;
    return (
      <Mishap title={t("cannotOpen")} actions={back}>
        {study ? describeFault(words, study) : t("missing")}
      </Mishap>
    );
  }

  const go = (trail: Trail, held?: string): void =>
    navigate(addressOf(kind, id, makeCursor(trail), held), { replace: true });
  const change = (trail: Trail, held?: string, changed: Study = withRoot(study, trail[0])): void => {
    const fault = orFault(() => checkLimits(changed.root));
    if (fault) return void notify(describeFault(words, fault), "error");
    const savedId = saveStudy(changed, isLink ? undefined : id);
    navigate(addressOf("saved", savedId, makeCursor(trail), held), { replace: true });
  };
  const { players, expansions, rules } = study.record;
  return (
    <AnalysisBoard
      key={JSON.stringify([players.length, expansions, rules, study.start])}
      place={{ study, trail: parseCursor(study.root, cursor), chosen: tile, isSaved: !isLink, go, change }}
    />
  );
}
