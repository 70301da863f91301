import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/new", screen: lazy(() => import("./Setup.tsx")) }] satisfies ScreenRoute[];
