import { Maximize, Minus, Plus } from "lucide-react";
import type { JSX, RefObject } from "react";
import type { BoardHandle } from "../board/props.ts";
import { useStrings } from "../i18n.ts";
import { IconButton } from "../ui/Button.tsx";
import { strings } from "./strings.ts";

export function BoardControls({ board }: { board: RefObject<BoardHandle | null> }): JSX.Element {
  const t = useStrings(strings);
  return (
    <div className="board-controls">
      <IconButton icon={Plus} label={t("view.in")} onClick={() => board.current?.zoomIn()} />
      <IconButton icon={Minus} label={t("view.out")} onClick={() => board.current?.zoomOut()} />
      <IconButton icon={Maximize} label={t("view.fit")} onClick={() => board.current?.fit()} />
    </div>
  );
}
