import type { JSX } from "react";
import type { ListedGame } from "../../../protocol/lobby.ts";
import { SetupTerms } from "../setup/SetupTerms.tsx";
import { setupSchema } from "../setup/setups.ts";

/** How a listed game or a pool's is played. */
export function Terms({ of }: { of: Partial<ListedGame> }): JSX.Element | null {
  const { expansions = [], rules, house, clock, aids } = of;
  // A newer server may list what this page does not know yet.
  const setup = setupSchema.safeParse({ expansions, rules: rules ?? {}, house, clock, aids }).data;
  return setup ? <SetupTerms setup={setup} /> : null;
}
