import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/study", screen: lazy(() => import("./Study.tsx")) }] satisfies ScreenRoute[];
