import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  words: {
    en: {
      action: { large: { name: "Large meeple", line: "Counts as two for the majority." } },
    },
    de: {
      action: { large: { name: "Großer Meeple", line: "Zählt für die Mehrheit doppelt." } },
    },
  },
} satisfies ScreenPart;
