import { Contrast, Moon, Sun } from "lucide-preact";
import { Button } from "../ui/Button";
import logo from "../ui/logo.svg";
import { Notices } from "../ui/Notices";
import { Placard } from "../ui/Placard";
import { exhibits } from "./exhibits";
import { route } from "./routes";
import { t } from "./text";
import { THEMES, themeChoice } from "./theme";

const THEME_ICONS = { system: Contrast, light: Sun, dark: Moon };

function ThemeButton() {
  const choice = themeChoice.value;
  const next = () => {
    themeChoice.value = THEMES[THEMES.indexOf(choice) + 1] ?? THEMES[0];
  };
  return (
    <Button
      icon={THEME_ICONS[choice]}
      label={t(`theme-${choice}`)}
      iconOnly
      kind="quiet"
      onClick={next}
    />
  );
}

function CurrentExhibit() {
  if (!route.value) return <Placard busy>{t("loading")}</Placard>;
  const { id, View } = route.value;
  return View ? <View key={id} /> : <Placard reload>{t("load-failed")}</Placard>;
}

export function App() {
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width={32} height={32} />
          <span>Lampglider</span>
        </h1>
        <nav aria-label={t("exhibits")}>
          {exhibits.map(({ id }) => (
            <a key={id} href={`#/${id}`} aria-current={route.value?.id === id ? "page" : undefined}>
              {t(`exhibit-${id}`)}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main>
        <CurrentExhibit />
        <Notices />
      </main>
    </>
  );
}
