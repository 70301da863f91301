import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/tutorial/:chapter?/:lesson?", screen: lazy(() => import("./Tutorial.tsx")) },
] satisfies ScreenRoute[];
