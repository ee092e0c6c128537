import { useLayoutEffect, useState } from "preact/hooks";

/** A text field's contents: whatever is typed, until the value that it edits changes. */
export function useDraft(value: string) {
  const [draft, setDraft] = useState(value);
  useLayoutEffect(() => setDraft(value), [value]);
  return { value: draft, onChange: setDraft };
}
