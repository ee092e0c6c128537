import {
  type LifeCommand,
  type LifeFormat,
  type LifeLook,
  LifeSession,
  lifePresets,
  lifeRules,
} from "../../crate/pkg/lampglider";
import { type Page, serve } from "../shell/engine/serve";
import { Player } from "./player";
import { welcomeText } from "./welcome";

export interface LifeOptions {
  memoryCapBytes: number;
  /** Whether a first visit's board should suit a phone. */
  narrow: boolean;
}

function create(page: Page, { memoryCapBytes, narrow }: LifeOptions) {
  const session = new LifeSession(memoryCapBytes);
  const player = new Player(session, page);
  return {
    status: () => ({ ...session.status(), running: player.running }),
    snapshot: () => session.snapshot(),
    restore: (bytes: Uint8Array) => session.restore(bytes),
    welcome() {
      // Opened elsewhere, so that there is nothing to undo yet.
      const scratch = new LifeSession(memoryCapBytes);
      scratch.apply({ type: "open", text: welcomeText(narrow) });
      session.restore(scratch.snapshot());
      scratch.free();
    },
    catalogue: () => ({ presets: lifePresets(), rules: lifeRules() }),
    /** Returns true, to tell success from a refusal. */
    apply(commands: LifeCommand[]) {
      for (const command of commands) session.apply(command);
      page.changed();
      player.refresh();
      return true;
    },
    attach(canvas: OffscreenCanvas) {
      player.context = canvas.getContext("2d", { alpha: false }) ?? undefined;
    },
    resize(width: number, height: number, pixelRatio: number) {
      session.apply({ type: "viewport", width, height, pixelRatio });
      if (player.context) Object.assign(player.context.canvas, { width, height });
      player.paint();
    },
    setLook(look: LifeLook) {
      session.setLook(look);
      player.refresh();
    },
    setSpeed: (perSecond: number) => player.setSpeed(perSecond),
    setRunning: (running: boolean) => player.setRunning(running),
    toggleRunning: () => player.setRunning(!player.running),
    step: () => player.step(),
    save: (format: LifeFormat) => session.save(format),
  };
}

export type LifeEngine = ReturnType<typeof create>;
serve(create);
