import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  icons: { recall: "abbot" },
  words: {
    en: {
      action: {
        abbot: { name: "Abbot", line: "For a monastery or a garden." },
        recall: { name: "Recall abbot", line: "He comes home and scores now: 1, and 1 a neighbour." },
      },
    },
    de: {
      action: {
        abbot: { name: "Abt", line: "Für ein Kloster oder einen Garten." },
        recall: { name: "Abt zurückholen", line: "Er kehrt heim und punktet sofort: 1, dazu 1 je Nachbar." },
      },
    },
  },
} satisfies ScreenPart;
