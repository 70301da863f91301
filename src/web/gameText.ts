import { use } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES, loadGameText, type Translate } from "../text/i18n.ts";
import type { TownNames } from "./board/props.ts";
import { i18n } from "./i18n.ts";

let loading: Promise<unknown> | undefined;

/** The `t` for the wording functions of `src/text`. Both languages are loaded, so that switching is instant. */
export async function gameText(): Promise<Translate> {
  await load();
  return i18n.t;
}

function load(): Promise<unknown> {
  loading ??= Promise.all(LANGUAGES.map((language) => loadGameText(i18n, language)));
  return loading;
}

/** The same for a component, which is suspended until the text is there. */
export function useGameText(): Translate {
  use(load());
  return useTranslation().t;
}

/** The words on the cathedrals' ribbons. */
export function useTownNames(): TownNames {
  return i18n.getResource(useTranslation().i18n.language, "common", "town");
}
