// Each screen keeps its strings beside it, and they are registered when its code is loaded.
import { setI18n, useTranslation } from "react-i18next";
import { createI18n, LANGUAGES, type Language } from "../text/i18n.ts";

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

export const i18n = createI18n("en");
setI18n(i18n);

export function defineStrings<T extends Tree>(namespace: string, words: { en: T; de: NoInfer<T> }): Strings<KeyOf<T>> {
  for (const language of LANGUAGES) i18n.addResourceBundle(language, namespace, words[language]);
  return { namespace, t: (key, values) => i18n.t(key, { ...values, ns: namespace }) };
}

/** A screen's `t`. The component is drawn again when the language changes. */
export function useStrings<Key extends string>({ namespace }: Strings<Key>): Strings<Key>["t"] {
  return useTranslation(namespace).t as Strings<Key>["t"];
}

export function useLanguage(): Language {
  return useTranslation().i18n.language as Language;
}
