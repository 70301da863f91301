import { Microscope } from "lucide-react";
import type { JSX } from "react";
import { useLocation } from "wouter";
import type { GameRecord } from "../../../record/record.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { linkAddress } from "./address.ts";
import { strings } from "./strings.ts";

/** Opens a game on the analysis board, after `at` of its moves. The game itself is never changed there. */
export function AnalyseButton({ record, at }: { record: GameRecord; at?: number }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  return (
    <Button icon={Microscope} onClick={() => navigate(linkAddress(record, at))}>
      {t("title")}
    </Button>
  );
}
