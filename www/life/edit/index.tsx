// The editor, which loads when it is first opened.

import "./edit.css";
import { useLayoutEffect } from "preact/hooks";
import { addText } from "../../shell/text";
import { pasteHook } from "../files";
import { listingKeys } from "../keys";
import { editing } from "../view";
import { claimPaste } from "./clipboard";
import { KeysDialog } from "./KeysDialog";
import { Notes } from "./Notes";

export { EditBar } from "./EditBar";

export const ready = () => addText("life-edit");

export function EditOverlays() {
  useLayoutEffect(() => {
    pasteHook.claim = claimPaste;
    return () => {
      pasteHook.claim = undefined;
    };
  }, []);
  return (
    <>
      {editing.value && <Notes />}
      {listingKeys.value && <KeysDialog />}
    </>
  );
}
