import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

// What follows a game's id is the place in its review: see place.ts.
export default [
  { path: "/review/online/:id/*?", screen: lazy(() => import("./OnlineReview.tsx")) },
  { path: "/review/scorekeeper/:id/*?", screen: lazy(() => import("./SheetReview.tsx")) },
  { path: "/review/:id/*?", screen: lazy(() => import("./LocalReview.tsx")) },
] satisfies ScreenRoute[];
