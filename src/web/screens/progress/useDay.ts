import { useLanguage } from "../../i18n.ts";

/** Words the day of a time. */
export function useDay(): (time: number) => string {
  const language = useLanguage();
  // Plain "en" would give everybody American dates.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format;
}
