// Every toolbar ends with Undo and More, after Restart if it has one. Redo is at the top of More.

import { Redo2, RotateCcw, Undo2 } from "lucide-preact";
import { t } from "../shell/text";
import { Button } from "./Button";

interface Props {
  enabled?: boolean;
  onClick(): void;
}

const named =
  (name: string, icon: typeof Undo2) =>
  ({ enabled = true, onClick }: Props) => (
    <Button icon={icon} label={t(name)} disabled={!enabled} onClick={onClick} />
  );

export const Restart = named("restart", RotateCcw);
export const Undo = named("undo", Undo2);
export const Redo = named("redo", Redo2);
