import type { ComponentType } from "react";

export interface ScreenRoute {
  path: string;
  screen: ComponentType;
}

/** Each folder of `screens` lists its own addresses. Every screen but the first is loaded when it is visited. */
export const ROUTES: readonly ScreenRoute[] = Object.values(
  import.meta.glob<readonly ScreenRoute[]>("./screens/*/routes.ts", { eager: true, import: "default" }),
).flat();
