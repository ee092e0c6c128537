// What a tap on the board does.

import { computed, signal } from "@preact/signals";

export const GRID_TOOLS = ["lamps", "goal", "holes"] as const;
export const GRAPH_TOOLS = ["lamps", "goal", "place", "two-way", "one-way", "remove"] as const;
export type Tool = "press" | (typeof GRID_TOOLS | typeof GRAPH_TOOLS)[number];

/** Any tool but `press` opens the edit bar: set `place` to start on a graph. */
export const tool = signal<Tool>("press");
export const editing = computed(() => tool.value !== "press");

/** The lamp at which the link being drawn starts. */
export const linkStart = signal<number | undefined>(undefined);
