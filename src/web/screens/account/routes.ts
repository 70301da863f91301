import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/account/:form?", screen: lazy(() => import("./Account.tsx")) }] satisfies ScreenRoute[];
