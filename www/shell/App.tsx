import { type Signal, useSignal } from "@preact/signals";
import { GraduationCap, Settings, Share2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import logo from "../ui/logo.svg";
import { roomy } from "../ui/media";
import { Notices } from "../ui/Notices";
import { Placard } from "../ui/Placard";
import { announceThrough } from "./announcer";
import { type Exhibit, exhibits } from "./exhibits";
import { projector } from "./projector";
import { lessonId, loadLinks, route, visit } from "./routes";
import { addText, t } from "./text";
import "./theme";
import { useLoaded } from "./useLoaded";

function Preferences({ onClose }: { onClose(): void }) {
  const Loaded = useLoaded(async () => {
    const [code] = await Promise.all([import("./Preferences"), addText("preferences", "shell")]);
    return code.Preferences;
  });
  return Loaded && <Loaded onClose={onClose} />;
}

function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={Settings}
        label={t("settings")}
        iconOnly
        kind="quiet"
        onClick={() => setOpen(true)}
      />
      {open && <Preferences onClose={() => setOpen(false)} />}
    </>
  );
}

/** A row of links on a desk. Elsewhere, the current exhibit's name opens them as a popover. */
function Exhibits() {
  const current = route.value?.id;
  const folded = !roomy.value || projector.value;
  return (
    <nav aria-label={t("exhibits")}>
      {folded && (
        <button type="button" class="button quiet" popovertarget="exhibits" title={t("exhibits")}>
          <span>{t(current ? `exhibit-${current}` : "exhibits")}</span>
        </button>
      )}
      <div id="exhibits" popover={folded ? "auto" : undefined}>
        {exhibits.map(({ id }) => (
          <a
            key={id}
            href={`#/${id}`}
            aria-current={current === id ? "page" : undefined}
            onClick={(event) => folded && event.currentTarget.parentElement?.hidePopover()}
          >
            {t(`exhibit-${id}`)}
          </a>
        ))}
      </div>
    </nav>
  );
}

function CurrentExhibit() {
  if (!route.value) return <Placard busy>{t("loading")}</Placard>;
  const { id, View } = route.value;
  return View ? <View key={id} /> : <Placard reload>{t("load-failed")}</Placard>;
}

interface LessonsProps {
  exhibit: Exhibit;
  /** Whether the list of lessons is open. */
  menu: Signal<boolean>;
}

function Lessons({ exhibit, menu }: LessonsProps) {
  const Loaded = useLoaded(async () => (await import("./lessons/Lessons")).loadLessons(exhibit));
  return Loaded && <Loaded menu={menu} />;
}

function ShareDialog({ open }: { open: Signal<boolean> }) {
  const Loaded = useLoaded(async () => (await loadLinks()).loadShare());
  return Loaded && <Loaded open={open} />;
}

function ShareButton({ open }: { open: Signal<boolean> }) {
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <Button
      icon={Share2}
      iconOnly={!roomy.value}
      label={t("share")}
      kind="quiet"
      onClick={toggle}
    />
  );
}

export function App() {
  const LinkBar = visit.value?.Bar;
  const menu = useSignal(false);
  const sharing = useSignal(false);
  const exhibit = route.value;
  const title = exhibit && t("page-title", { exhibit: t(`exhibit-${exhibit.id}`) });
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
  const teaches = exhibit?.View && exhibit.course;
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width={32} height={32} />
          <span>Lampglider</span>
        </h1>
        <Exhibits />
        <div style={{ display: "flex" }}>
          {teaches && (
            <Button
              icon={GraduationCap}
              iconOnly={!roomy.value}
              label={t("learn")}
              kind="quiet"
              onClick={() => {
                menu.value = true;
              }}
            />
          )}
          {exhibit?.View && <ShareButton open={sharing} />}
          <PreferencesButton />
        </div>
      </header>
      {LinkBar && <LinkBar />}
      <main>
        {teaches && (menu.value || lessonId.value) && (
          <Lessons key={`${exhibit.id} lessons`} exhibit={exhibit} menu={menu} />
        )}
        <CurrentExhibit key="exhibit" />
        {sharing.value && <ShareDialog key={`${exhibit?.id} share`} open={sharing} />}
        <Notices />
        <p ref={announceThrough} class="visually-hidden" aria-live="polite" data-testid="voice" />
      </main>
    </>
  );
}
