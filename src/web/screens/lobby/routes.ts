import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/lobby", screen: lazy(() => import("./Lobby.tsx")) },
  { path: "/lobby/seek/:pool", screen: lazy(() => import("./Seeking.tsx")) },
  { path: "/lobby/table", screen: lazy(() => import("./NewTable.tsx")) },
  { path: "/lobby/challenge/:id", screen: lazy(() => import("./NewChallenge.tsx")) },
] satisfies ScreenRoute[];
