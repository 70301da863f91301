import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/rules", screen: lazy(() => import("./Rules.tsx")) }] satisfies ScreenRoute[];
