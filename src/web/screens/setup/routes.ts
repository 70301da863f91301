import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/new", screen: lazy(() => import("./NewGame.tsx")) },
  { path: "/setup/:code", screen: lazy(() => import("./SharedSetup.tsx")) },
] satisfies ScreenRoute[];
