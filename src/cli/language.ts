import { createI18n, type Language, loadGameText, pickLanguage } from "../text/i18n.ts";

const CLI_TEXT = { en: () => import("./locales/en.ts"), de: () => import("./locales/de.ts") };

/** A `t` for the command line's own keys, which the functions of `src/text` take too. */
export type CliText = (key: string | string[], values?: Record<string, unknown>) => string;

/** In the language given, or else the system's. */
export async function cliText(chosen?: Language): Promise<CliText> {
  const language = chosen ?? pickLanguage([new Intl.DateTimeFormat().resolvedOptions().locale]);
  const i18n = createI18n(language);
  await loadGameText(i18n, language);
  i18n.addResourceBundle(language, "cli", (await CLI_TEXT[language]()).default);
  return i18n.getFixedT(language, "cli") as CliText;
}
