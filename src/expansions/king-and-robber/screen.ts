import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  finalCauses: ["king", "robber"],
  words: {
    en: { holder: { king: "King (city to beat: {{size}} tiles)", robber: "Robber (road to beat: {{size}} tiles)" } },
    de: {
      holder: {
        king: "König (zu übertreffen: Stadt aus {{size}} Plättchen)",
        robber: "Räuber (zu übertreffen: Straße aus {{size}} Plättchen)",
      },
    },
  },
} satisfies ScreenPart;
