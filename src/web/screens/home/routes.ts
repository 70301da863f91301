import type { ScreenRoute } from "../../routes.ts";
import Home from "./Home.tsx";

export default [{ path: "/", screen: Home }] satisfies ScreenRoute[];
