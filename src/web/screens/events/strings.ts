import { defineStrings, type Translate } from "../../i18n.ts";
import de from "./locales/de.ts";
import en from "./locales/en.ts";

export const strings = defineStrings("events", { en, de });

export type Say = Translate<typeof strings>;
