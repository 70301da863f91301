import type { JSX } from "react";
import { useStrings } from "../i18n.ts";
import { changeSettings, THEMES, TILE_SETS, useSettings } from "../settings.ts";
import { common } from "../strings.ts";
import { Choice, Switch } from "./fields.tsx";

// Each language goes by its own name, so that anyone can find theirs.
const LANGUAGE_OPTIONS = [
  { value: "en", label: "English" },
  { value: "de", label: "Deutsch" },
] as const;

export function SettingsFields(): JSX.Element {
  const t = useStrings(common);
  const settings = useSettings();
  return (
    <>
      <Choice
        label={t("settings.language")}
        value={settings.language}
        options={LANGUAGE_OPTIONS}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t("settings.theme")}
        value={settings.theme}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t("settings.tileSet")}
        value={settings.tileSet}
        options={TILE_SETS.map((value) => ({ value, label: t(`tileSet.${value}`) }))}
        onChange={(tileSet) => changeSettings({ tileSet })}
      />
      <Switch label={t("settings.sound")} checked={settings.sound} onChange={(sound) => changeSettings({ sound })} />
    </>
  );
}
