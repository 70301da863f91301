// What an expansion adds to the groups of src/text/locales.

export interface Words {
  readonly [key: string]: string | Words;
}

/** The English refusals are in the rules, as the library's errors need them too. */
export function wordsOf<English extends Words>(
  en: English,
  de: NoInfer<English> & { refusal?: Words },
): Record<"en" | "de", Words> {
  return { en, de };
}
