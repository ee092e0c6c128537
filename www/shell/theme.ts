import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { mediaQuery } from "../ui/media";
import { setting } from "./settings";

export const THEMES = ["system", "light", "dark"] as const;
export const themeChoice = setting("theme", v.picklist(THEMES), "system");

const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");

const chosen = computed(() => {
  if (themeChoice.value !== "system") return themeChoice.value;
  return systemIsDark.value ? "dark" : "light";
});

/** The theme in force. It changes after the styles do, so a canvas can read its colours then. */
export const theme = signal(chosen.value);
effect(() => {
  document.documentElement.dataset.theme = chosen.value;
  theme.value = chosen.value;
});

/** A colour token as 0xRRGGBB. Only a real property resolves `light-dark()`, hence the probe. */
export function tokenColour(token: string): number {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(${token})`;
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(probe).color.match(/\d+/g)?.map(Number) ?? [];
  probe.remove();
  return (red << 16) | (green << 8) | blue;
}
