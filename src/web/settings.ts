import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { LANGUAGES, pickLanguage } from "../text/i18n.ts";
import { i18n } from "./i18n.ts";
import { onStorageChange } from "./saved/texts.ts";
import { BrowserStore, useStored } from "./storage.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const TILE_SETS = ["painted", "plain"] as const;

const schema = z.object({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  tileSet: z.enum(TILE_SETS),
  sound: z.boolean(),
});
type Settings = z.infer<typeof schema>;

// Only what the player has chosen is stored; the rest follows the browser.
const store = new BrowserStore("settings", 1, z.partial(schema));

function withDefaults(chosen: Partial<Settings> | undefined): Settings {
  return { language: pickLanguage(navigator.languages), theme: "system", tileSet: "painted", sound: true, ...chosen };
}

export function currentSettings(): Settings {
  return withDefaults(store.read());
}

export function useSettings(): Settings {
  return withDefaults(useStored(store));
}

export function changeSettings(change: Partial<Settings>): void {
  store.write({ ...store.read(), ...change });
}

/** Puts the language and the theme into effect, now and whenever they change. */
export function applySettings(): void {
  const apply = (): void => {
    const { language, theme } = currentSettings();
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    if (i18n.language !== language) void i18n.changeLanguage(language);
  };
  apply();
  onStorageChange(apply);
}

export function useMediaQuery(query: string): boolean {
  return useSyncExternalStore(
    (listener) => {
      const media = matchMedia(query);
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    () => matchMedia(query).matches,
  );
}

export function useReducedMotion(): boolean {
  return useMediaQuery("(prefers-reduced-motion: reduce)");
}
