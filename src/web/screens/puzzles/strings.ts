import { defineStrings } from "../../i18n.ts";
import de from "./locales/de.ts";
import en from "./locales/en.ts";

export const strings = defineStrings("puzzles", { en, de });
