// Each screen keeps its strings beside it, and they are registered when its code is loaded.
import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";

export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

interface Tree {
  readonly [key: string]: string | Tree;
}

type Singular<Key extends string> = Key extends `${infer Stem}_${"one" | "other" | "zero"}` ? Stem : Key;
type KeyOf<T> = {
  [Key in keyof T & string]: T[Key] extends string ? Singular<Key> : `${Key}.${KeyOf<T[Key]>}`;
}[keyof T & string];

interface Strings<Key extends string> {
  namespace: string;
  t: (key: Key, values?: Record<string, unknown>) => string;
}

export type Translate<S extends { t: unknown }> = S["t"];

void i18next.use(initReactI18next).init({
  lng: "en",
  fallbackLng: "en",
  resources: {},
  initAsync: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

export function defineStrings<T extends Tree>(namespace: string, words: { en: T; de: NoInfer<T> }): Strings<KeyOf<T>> {
  for (const language of LANGUAGES) i18next.addResourceBundle(language, namespace, words[language]);
  return { namespace, t: (key, values) => i18next.t(key, { ...values, ns: namespace }) };
}

/** A screen's `t`. The component is drawn again when the language changes. */
export function useStrings<Key extends string>({ namespace }: Strings<Key>): Strings<Key>["t"] {
  return useTranslation(namespace).t as Strings<Key>["t"];
}

export function useLanguage(): Language {
  return useTranslation().i18n.language as Language;
}

/** The first of the browser's languages that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split("-")[0] === language));
  return spoken.find(Boolean) ?? "en";
}
