import { defineStrings } from "./i18n.ts";
import de from "./locales/de.ts";
import en from "./locales/en.ts";

/** The words that many screens share. */
export const common = defineStrings("common", { en, de });
