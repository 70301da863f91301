import type { ComponentType } from "react";
import Home from "./screens/home/Home.tsx";

/** Every screen but the first is loaded when it is visited. */
export const ROUTES: readonly { path: string; screen: ComponentType }[] = [
  { path: "/", screen: Home },
  // Local play
  // Online play
  // Learning, and the real table
  // Review
];
