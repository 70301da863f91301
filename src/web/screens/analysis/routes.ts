import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/analysis", screen: lazy(() => import("./Entrance.tsx")) },
  { path: "/analysis/setup", screen: lazy(() => import("./SetUpScreen.tsx")) },
  // One route for `saved` and `link`, so that the board stays as it is when a link's first change saves it.
  { path: "/analysis/:kind/:id/:cursor?/:tile?", screen: lazy(() => import("./Analysis.tsx")) },
] satisfies ScreenRoute[];
