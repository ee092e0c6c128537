// The library's place in the Patterns panel: a shortcut above the presets, and the library below
// them. Its patterns are not fetched until it is asked for or comes near the view.

import { Search } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addText, t } from "../../shell/text";
import { useLoaded } from "../../shell/useLoaded";
import { Button } from "../../ui/Button";
import { roomy } from "../../ui/media";
import { useListeners } from "../../ui/useListeners";

interface Props {
  onChosen(): void;
  /** The presets. */
  children: ComponentChildren;
}

function Loading({ onChosen, onShown }: { onChosen(): void; onShown(): void }) {
  const loaded = useLoaded(async () => {
    const { Shelves, loadCards } = await import("./Shelves");
    return { Shelves, cards: await loadCards() };
  });
  useEffect(() => void (loaded && onShown()));
  return loaded?.cards && <loaded.Shelves cards={loaded.cards} onChosen={onChosen} />;
}

function Contents({ onChosen, children }: Props) {
  const place = useRef<HTMLDivElement>(null);
  const sought = useRef(false);
  const [needs, setNeeds] = useState(0);
  useListeners((signal) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNeeds((had) => had || 1),
      { root: place.current?.parentElement, rootMargin: "200px" },
    );
    if (place.current) observer.observe(place.current);
    signal.addEventListener("abort", () => observer.disconnect());
  });
  function seek() {
    sought.current = true;
    setNeeds(needs + 1);
  }
  function revealIfSought() {
    if (!sought.current) return;
    sought.current = false;
    place.current?.scrollIntoView();
    // On a phone the keyboard would cover the results.
    if (roomy.value) place.current?.querySelector("input")?.focus();
  }
  return (
    <>
      <Button icon={Search} label={t("library-seek")} onClick={seek} />
      {children}
      <div ref={place} data-testid="library">
        {needs > 0 && <Loading onChosen={onChosen} onShown={revealIfSought} />}
      </div>
    </>
  );
}

export function Library(props: Props) {
  const hasText = useLoaded(() => addText("life-library").then(() => true));
  return hasText && <Contents {...props} />;
}
