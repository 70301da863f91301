import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  words: {
    en: {
      action: { large: { name: "Large meeple", line: "Counts as two for the majority." } },
      item: { large: "Large meeple" },
    },
    de: {
      action: { large: { name: "Großer Meeple", line: "Zählt für die Mehrheit doppelt." } },
      item: { large: "Großer Meeple" },
    },
  },
} satisfies ScreenPart;
