import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./shell/App";
import { chosenLanguage } from "./shell/language";
import { followRoute } from "./shell/routes";
import { missingFeature } from "./shell/support";
import { showLanguage, t } from "./shell/text";
import { Placard } from "./ui/Placard";

showLanguage(chosenLanguage()).then(() => {
  const feature = missingFeature();
  if (!feature) followRoute();
  render(
    feature ? <Placard>{t("unsupported", { feature })}</Placard> : <App />,
    document.getElementById("app") ?? document.body,
  );
});
