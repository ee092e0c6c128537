import { useLayoutEffect } from "preact/hooks";

/** Calls `listen` when the component appears, with a signal that aborts when it goes. */
export function useListeners(listen: (signal: AbortSignal) => void) {
  useLayoutEffect(() => {
    const shown = new AbortController();
    listen(shown.signal);
    return () => shown.abort();
  }, []);
}
