import { useLanguage } from "./i18n.ts";

interface Dates {
  day(time: number): string;
  moment(time: number): string;
}

export function useDates(): Dates {
  const language = useLanguage();
  // Plain "en" would give everybody American dates.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return {
    day: (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" }),
    moment: (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}
