// The service worker keeps one whole release. Every file's name has a hash of its contents, so a
// page can only ever load its own release's files. A new release waits until the visitor agrees, or
// until every tab is closed.

import { Workbox } from "workbox-window";
import { saveOpenHost } from "./engine/open-host";
import { notify } from "./notices";
import { addText, t } from "./text";

const TOPIC = "update";

async function reload() {
  await saveOpenHost();
  location.reload();
}

export async function keepOffline() {
  const workbox = new Workbox("./sw.js");
  let [isWaiting, hasAgreed] = [false, false];
  async function update() {
    hasAgreed = true;
    await saveOpenHost();
    workbox.messageSkipWaiting();
  }
  const offer = (text: string, label: string, run: () => void) =>
    notify({ text: t(text), topic: TOPIC, lasting: true, actions: [{ label: t(label), run }] });

  workbox.addEventListener("waiting", () => {
    // A first install can wait for a moment too, and is no update.
    if (!navigator.serviceWorker.controller) return;
    isWaiting = true;
    offer("update-ready", "update", update);
  });
  workbox.addEventListener("controlling", () => {
    if (hasAgreed) reload();
    else if (isWaiting) offer("updated-elsewhere", "reload", reload);
  });
  await addText("offline", "shell");
  await workbox.register();
}
