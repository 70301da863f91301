import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  words: { en: { edge: { river: "river" } }, de: { edge: { river: "Fluss" } } },
} satisfies ScreenPart;
