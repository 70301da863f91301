// The game's own words and the expansions', which are merged in this order.
import { EXPANSION_WORDS } from "../expansions/words.ts";
import { REFUSALS } from "../rules/messages.ts";
import de from "./locales/de.ts";
import en from "./locales/en.ts";

export const GAME_TEXT = {
  en: [en, { refusal: REFUSALS }, ...EXPANSION_WORDS.map((words) => words.en)],
  de: [de, ...EXPANSION_WORDS.map((words) => words.de)],
};
