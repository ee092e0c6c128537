// Short messages that float over the board. `ui/Notices` draws them.

import { signal } from "@preact/signals";
import { t } from "./text";

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed or replaced. */
  problem?: boolean;
  actions?: { label: string; run(): void }[];
  /** A notice replaces an earlier one on the same topic. */
  topic?: string;
  /** It is about the whole page, and so stays when the exhibit changes. */
  lasting?: boolean;
}

const SHOWN_AT_ONCE = 3;
const LINGER_MS = 5000;

export const notices = signal<Notice[]>([]);

function remove(unwanted: (notice: Notice) => boolean) {
  const shown = notices.peek();
  if (shown.some(unwanted)) notices.value = shown.filter((notice) => !unwanted(notice));
}

export const dismiss = (notice: Notice) => remove((other) => other === notice);
export const dismissTopic = (topic: string) => remove((notice) => notice.topic === topic);
export const clearNotices = () => remove(({ lasting }) => !lasting);

export function notify(notice: Notice) {
  remove(({ text, topic }) => text === notice.text || (!!topic && topic === notice.topic));
  notices.value = [...notices.peek(), notice].slice(-SHOWN_AT_ONCE);
  if (!notice.problem && !notice.actions) setTimeout(() => dismiss(notice), LINGER_MS);
}

/** The topic of refused input. The next edit that succeeds makes such a notice stale. */
export const REFUSAL = "refusal";

export function refuse(text: string, actions?: Notice["actions"]) {
  notify({ text, actions, problem: true, topic: REFUSAL });
}

let storageReported = false;

/** Says, once a visit, that the browser is not keeping what the page stores. */
export function reportStorageFailure() {
  if (!storageReported) notify({ text: t("storage-failed"), problem: true });
  storageReported = true;
}
