import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [{ path: "/tutorial/:chapter?", screen: lazy(() => import("./Tutorial.tsx")) }] satisfies ScreenRoute[];
