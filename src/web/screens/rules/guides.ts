import base from "../../guide/base-guide.ts";
import type { Guide } from "../../guide/parts.ts";
import { bySet } from "../../guide/script.ts";

export const GUIDES = bySet<Guide>(
  base,
  import.meta.glob("../../../expansions/*/guide.ts", { eager: true, import: "default" }),
);
