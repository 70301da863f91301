// The languages, and the i18next instance that the page and the command line each start from.
import { createInstance, type i18n } from "i18next";

export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Any `t` of an instance that has the game's text, whatever its own namespace. */
export type Translate = (key: string, values: Record<string, unknown>) => string;

/** The first of tags such as `de-AT` or `de_DE.UTF-8` that we speak, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_.]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? "en";
}

export function createI18n(language: Language): i18n {
  const instance = createInstance();
  void instance.init({
    lng: language,
    fallbackLng: false,
    resources: {},
    initAsync: false,
    // React and the terminal do their own escaping. Skipping keeps a name like `{{x}}` or `$t(x)` as it was typed.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  return instance;
}

/** Loads one language's words for the game, as the namespace `game`. */
export async function loadGameText(instance: i18n, language: Language): Promise<void> {
  const { GAME_TEXT } = await import("./game-text.ts");
  for (const words of GAME_TEXT[language]) instance.addResourceBundle(language, "game", words, true);
}

/** Looks a key up in the game's namespace. */
export function say(t: Translate, key: string, values: Record<string, unknown> = {}): string {
  return t(`game:${key}`, values);
}
