import type { ComponentType } from "preact";
import type { Course } from "./lessons/lesson";

export interface Exhibit {
  /** Names its route (`#/id`), its text (`locales/en/id.ftl`) and its title (`exhibit-id`). */
  id: string;
  load(): Promise<{ default: ComponentType }>;
  /** Its lessons, if it has any. Their text is in `locales/en/id-lessons.ftl`. */
  course?(): Promise<{ default: Course }>;
}

/** In the order of the menu. The first is the default. */
export const exhibits: [Exhibit, ...Exhibit[]] = [
  { id: "life", load: () => import("../life/Life"), course: () => import("../life/lessons") },
  {
    id: "lights",
    load: () => import("../lights/Lights"),
    course: () => import("../lights/lessons"),
  },
  {
    id: "sliding",
    load: () => import("../sliding/Sliding"),
    course: () => import("../sliding/lessons"),
  },
  { id: "wire", load: () => import("../wire/Wire"), course: () => import("../wire/lessons") },
  { id: "magic", load: () => import("../magic/Magic"), course: () => import("../magic/lessons") },
];
