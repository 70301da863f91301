import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/online", screen: lazy(() => import("./CreateGame.tsx")) },
  { path: "/online/:id", screen: lazy(() => import("./OnlineGame.tsx")) },
  { path: "/online/:id/:token", screen: lazy(() => import("./SeatLink.tsx")) },
] satisfies ScreenRoute[];
