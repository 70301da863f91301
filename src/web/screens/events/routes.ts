import { lazy } from "react";
import type { ScreenRoute } from "../../routes.ts";

export default [
  { path: "/events", screen: lazy(() => import("./EventList.tsx")) },
  { path: "/events/new", screen: lazy(() => import("./NewEvent.tsx")) },
  { path: "/events/:id/key/:token", screen: lazy(() => import("./KeyLink.tsx")) },
  { path: "/events/:id/projector", screen: lazy(() => import("./Projector.tsx")) },
  { path: "/events/:id/:tab?/:round?", screen: lazy(() => import("./EventPage.tsx")) },
] satisfies ScreenRoute[];
