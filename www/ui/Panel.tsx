// Titled surfaces: a panel beside the board, a modal dialog, and the sections inside them.

import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shell/text";
import { Button } from "./Button";

interface Titled {
  title: string;
  children: ComponentChildren;
}

interface Closable extends Titled {
  onClose(): void;
}

function Contents({ title, children, onClose, scrolls }: Closable & { scrolls?: boolean }) {
  return (
    <>
      <div class="surface-head">
        <h2>{title}</h2>
        <Button icon={X} label={t("close")} iconOnly kind="quiet" onClick={onClose} />
      </div>
      {/* A panel may hold only text, which the keyboard must be able to scroll. */}
      <div class="surface-body" tabIndex={scrolls ? 0 : undefined}>
        {children}
      </div>
    </>
  );
}

/** A side panel on a desk and a bottom sheet on a phone. The board stays in view, and live. */
export function Panel(props: Closable) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = panel.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement) && opener instanceof HTMLElement) {
        opener.focus();
        // On a phone the opener may be hidden until the panel has gone.
        queueMicrotask(() => document.activeElement === document.body && opener.focus());
      }
    };
  }, []);
  return (
    <aside
      ref={panel}
      class="panel"
      tabIndex={-1}
      aria-label={props.title}
      onKeyDown={({ key }) => key === "Escape" && props.onClose()}
    >
      <Contents {...props} scrolls />
    </aside>
  );
}

/** Modal for as long as it is rendered. Its keys, such as Escape, reach nothing behind it. */
export function Dialog(props: Closable) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser returns the focus from a dialog that is closed, but not from one that is removed.
    return () =>
      queueMicrotask(() => {
        if (document.activeElement === document.body && opener instanceof HTMLElement)
          opener.focus();
      });
  }, []);
  return (
    <dialog
      onKeyDown={(event) => event.stopPropagation()}
      ref={dialog}
      aria-label={props.title}
      onClose={props.onClose}
    >
      <Contents {...props} onClose={() => dialog.current?.close()} />
    </dialog>
  );
}

export function Section({ title, children }: Titled) {
  const id = useId();
  return (
    <section class="section" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}
