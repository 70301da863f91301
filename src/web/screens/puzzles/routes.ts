import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/puzzles", screen: lazy(() => import("./Puzzles.tsx")) },
  { path: "/puzzles/:id/:theme?", screen: lazy(() => import("./PuzzleScreen.tsx")) },
] satisfies ScreenRoute[];
