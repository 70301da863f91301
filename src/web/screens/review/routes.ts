import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/review/:id", screen: lazy(() => import("./Review.tsx")) }] satisfies ScreenRoute[];
