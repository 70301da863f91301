import { type ComponentType, lazy } from "react";
import Home from "./screens/home/Home.tsx";

/** Every screen but the first is loaded when it is visited. */
export const ROUTES: readonly { path: string; screen: ComponentType }[] = [
  { path: "/", screen: Home },
  // Local play
  { path: "/new", screen: lazy(() => import("./screens/setup/Setup.tsx")) },
  { path: "/play/:id", screen: lazy(() => import("./screens/play/Play.tsx")) },
  // Online play
  { path: "/online", screen: lazy(() => import("./screens/online/CreateGame.tsx")) },
  { path: "/online/:id", screen: lazy(() => import("./screens/online/OnlineGame.tsx")) },
  { path: "/online/:id/:token", screen: lazy(() => import("./screens/online/SeatLink.tsx")) },
  // Learning, and the real table
  { path: "/tutorial/:chapter?", screen: lazy(() => import("./screens/tutorial/Tutorial.tsx")) },
  { path: "/rules", screen: lazy(() => import("./screens/rules/Rules.tsx")) },
  { path: "/scorekeeper", screen: lazy(() => import("./screens/scorekeeper/NewSheet.tsx")) },
  { path: "/scorekeeper/:id", screen: lazy(() => import("./screens/scorekeeper/Scorekeeper.tsx")) },
  // Review
  { path: "/review/:id", screen: lazy(() => import("./screens/review/Review.tsx")) },
];
