// What one screen shows on behalf of another. All of it is loaded lazily.
import { type ComponentType, lazy } from "react";
import type { ToolProps } from "./game/session.ts";

/** Shown among the buttons of a local game. */
export const LOCAL_TOOLS: readonly { id: string; tool: ComponentType<ToolProps> }[] = [
  { id: "hint", tool: lazy(() => import("./screens/review/Hint.tsx")) },
];
