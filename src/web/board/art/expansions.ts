import type { ExpansionArt } from "./contract.ts";

const found = import.meta.glob<ExpansionArt>("../../../expansions/*/art/index.ts", { eager: true, import: "art" });

/** By the name of the expansion's folder, which is its id. */
export const EXPANSION_ART: Readonly<Record<string, ExpansionArt>> = Object.fromEntries(
  Object.entries(found).map(([path, art]) => [path.split("/").at(-3), art]),
);
