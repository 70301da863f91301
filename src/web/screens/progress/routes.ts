import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/progress/:topic?", screen: lazy(() => import("./ProgressPage.tsx")) },
] satisfies ScreenRoute[];
