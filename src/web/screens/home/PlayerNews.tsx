import { type JSX, lazy } from "react";
import { useMe } from "../account/me.ts";

const Challenges = lazy(() => import("../lobby/Challenges.tsx"));

/** A visitor who is no player yet has no challenges, and loads nothing for them. */
export default function PlayerNews(): JSX.Element | null {
  return useMe() ? <Challenges /> : null;
}
