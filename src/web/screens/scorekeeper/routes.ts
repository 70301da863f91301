import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/scorekeeper", screen: lazy(() => import("./NewSheet.tsx")) },
  { path: "/scorekeeper/:id", screen: lazy(() => import("./Scorekeeper.tsx")) },
] satisfies ScreenRoute[];
