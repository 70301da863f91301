import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/play/:id", screen: lazy(() => import("./Play.tsx")) }] satisfies ScreenRoute[];
