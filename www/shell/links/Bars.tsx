// The strip above a link's board, with the way out: to one's own work, or from an embed to the site.

import { ExternalLink, House } from "lucide-preact";
import logo from "../../ui/logo.svg";
import { address } from "../routes";
import { t } from "../text";

export function LinkBar({ exhibit, fromFile }: { exhibit: string; fromFile: boolean }) {
  return (
    <nav class="link-bar" aria-label={t("link-bar")}>
      <p>{t(fromFile ? "link-from-file" : "link-from-link")}</p>
      <a href={`#/${exhibit}`}>
        <House size={18} aria-hidden />
        {t("link-back")}
      </a>
    </nav>
  );
}

export function EmbedBar() {
  const whole = address()
    .replace(/(?<=[?&])embed\b[^&]*&?/, "")
    .replace(/[?&]$/, "");
  return (
    <header class="link-bar link-embed">
      <h1>
        <img src={logo} alt="" width={22} height={22} />
        Lampglider
      </h1>
      <a href={whole} target="_blank" rel="noopener">
        {t("link-whole")}
        <ExternalLink size={16} aria-hidden />
      </a>
    </header>
  );
}
