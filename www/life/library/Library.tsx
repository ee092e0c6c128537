// The library's place in the Patterns panel. Nothing of it is fetched until it comes near the view.

import { useRef, useState } from "preact/hooks";
import { addText } from "../../shell/text";
import { useLoaded } from "../../shell/useLoaded";
import { useListeners } from "../../ui/useListeners";

interface Props {
  onChosen(): void;
}

function Loading(props: Props) {
  const loaded = useLoaded(async () => {
    const [{ Shelves, loadCards }] = await Promise.all([
      import("./Shelves"),
      addText("life-library"),
    ]);
    return { Shelves, cards: await loadCards() };
  });
  return loaded?.cards && <loaded.Shelves cards={loaded.cards} {...props} />;
}

export function Library(props: Props) {
  const place = useRef<HTMLDivElement>(null);
  const [needed, setNeeded] = useState(false);
  useListeners((signal) => {
    const root = place.current?.parentElement;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNeeded(true),
      { root, rootMargin: "400px" },
    );
    if (place.current) observer.observe(place.current);
    signal.addEventListener("abort", () => observer.disconnect());
  });
  return (
    <div ref={place} data-testid="library">
      {needed && <Loading {...props} />}
    </div>
  );
}
