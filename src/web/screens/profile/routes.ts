import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/players/:id", screen: lazy(() => import("./Profile.tsx")) }] satisfies ScreenRoute[];
