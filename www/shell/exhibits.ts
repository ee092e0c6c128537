import type { ComponentType } from "preact";

export interface Exhibit {
  /** Names its route (`#/id`), its text (`locales/en/id.ftl`) and its title (`exhibit-id`). */
  id: string;
  load(): Promise<{ default: ComponentType }>;
}

/** In the order of the menu. The first is the default. */
export const exhibits: [Exhibit, ...Exhibit[]] = [
  { id: "life", load: () => import("../life/Life") },
  { id: "lights", load: () => import("../lights/Lights") },
];
