// What an exhibit tells the shell about its links, as the default export of `<id>/link.ts`.

import type { Remote } from "comlink";
import type { EngineHost } from "../engine/host";
import type { Engine } from "../engine/serve";
import type { Options } from "./options";

export interface ExhibitLink<E extends Engine = Engine> {
  host: EngineHost<E>;
  /** The names of its options. */
  options: string[];
  /** Sets the board up, on top of the welcome or of a shared state. None of it can be undone. */
  setUp(options: Options, engine: Remote<E>): Promise<void>;
  /** Starts the long work that the link asks for, which goes on while the board shows. */
  start?(options: Options, engine: Remote<E>): Promise<void>;
  /** State of the page that no snapshot holds, such as a mode. */
  page?: { read(): Record<string, string>; show(options: Options): void };
  /** Options that come close to the state, for a QR code when the whole is too long for one. */
  outline?(): Record<string, string> | undefined;
}

const modules = import.meta.glob<ExhibitLink>("../../*/link.ts", { import: "default" });

export async function loadLink(exhibit: string) {
  const link = await modules[`../../${exhibit}/link.ts`]?.();
  if (!link) throw new Error(`${exhibit} has no link.ts`);
  return link;
}
