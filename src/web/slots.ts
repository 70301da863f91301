// What one screen shows on behalf of another. All of it is loaded lazily.
import { type ComponentType, lazy } from "react";
import type { ToolProps } from "./game/session.ts";

/** Shown on the first page, above the local games. */
export const HOME_SECTIONS: readonly { id: string; section: ComponentType; needsServer?: boolean }[] = [
  { id: "online", section: lazy(() => import("./screens/online/OnlineGames.tsx")), needsServer: true },
  { id: "table", section: lazy(() => import("./screens/scorekeeper/SheetList.tsx")) },
];

/** Shown among the buttons of a local game. */
export const LOCAL_TOOLS: readonly { id: string; tool: ComponentType<ToolProps> }[] = [
  { id: "hint", tool: lazy(() => import("./screens/review/Hint.tsx")) },
];
