import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/data", screen: lazy(() => import("./SavedData.tsx")) }] satisfies ScreenRoute[];
