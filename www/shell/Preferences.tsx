import { bound, Choice } from "../ui/fields";
import { Dialog } from "../ui/Panel";
import { chosenLanguage, LANGUAGES, languageChoice } from "./language";
import { refuse } from "./notices";
import { ProjectorSwitch } from "./ProjectorSwitch";
import { language, showLanguage, t } from "./text";
import { THEMES, themeChoice } from "./theme";

function chooseLanguage(code: string) {
  const before = language();
  languageChoice.value = code;
  showLanguage(code).catch(() => {
    chooseLanguage(before);
    refuse(t("part-failed"));
  });
}

export function Preferences({ onClose }: { onClose(): void }) {
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const themes = THEMES.map((value) => ({ value, label: t(`theme-${value}`) }));
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Choice
        label={t("language")}
        options={languages}
        value={chosenLanguage()}
        onChange={chooseLanguage}
      />
      <p class="hint">{t("language-hint")}</p>
      <Choice label={t("theme")} options={themes} {...bound(themeChoice)} />
      <ProjectorSwitch />
    </Dialog>
  );
}
