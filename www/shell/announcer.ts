// Reads out elements marked `data-announce` when their text changes. A live region would read every
// change, which in a drag or a playback is dozens a second. This reads the first, and then the last.

/** Longer than the pause between the moves of a playback. */
const QUIET_MS = 500;

/** Speaks through `voice`, a live region, for the elements around it. */
export function announceThrough(voice: HTMLElement | null) {
  if (!voice?.parentElement) return;
  const restless = new Map<Element, number>();

  const changed = (source: Element) => {
    const say = () => {
      if (voice.textContent !== source.textContent) voice.textContent = source.textContent;
    };
    if (restless.has(source)) clearTimeout(restless.get(source));
    else say();
    const rest = () => restless.delete(source) && source.isConnected && say();
    restless.set(source, window.setTimeout(rest, QUIET_MS));
  };

  new MutationObserver((records) => {
    for (const { target } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      const source = element?.closest("[data-announce]");
      if (source) changed(source);
    }
  }).observe(voice.parentElement, { subtree: true, childList: true, characterData: true });
}
