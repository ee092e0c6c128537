import { isTyping } from "../ui/typing";

/** Hears of text pasted anywhere but in a text field. */
export function listenForPastes(receive: (text: string) => void, signal: AbortSignal) {
  function onPaste(event: ClipboardEvent) {
    if (!isTyping(event)) receive(event.clipboardData?.getData("text") ?? "");
  }
  document.addEventListener("paste", onPaste, { signal });
}
