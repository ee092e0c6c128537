// Every screen of every exhibit, as a tour that one page takes. Each stop begins where the last
// ended, and names what to press by message id, so that a tour works in any language.

export interface Stop {
  /** Where to go first, after the exhibit's own address. */
  query?: string;
  /** The controls to press, in order. */
  press: string[];
  /** A selector that matches once the screen is there. */
  shows: string;
}

const stop = (shows: string, ...press: string[]): Stop => ({ press, shows });
const DIALOG = "dialog[open]";
const PANEL = ".panel .section";
const EMBED: Stop = { query: "?embed", press: [], shows: ".link-embed ~ main .toolbar .button" };
const BOARD = ".exhibit:not(:has(.panel))";

export const TOURS: Record<string, Record<string, Stop>> = {
  life: {
    board: stop(BOARD),
    exhibits: stop(":popover-open", "exhibits"),
    settings: stop(DIALOG, "exhibits", "settings"),
    share: stop(".share-qr", "close", "share"),
    "large code": stop(".share-large", "share-enlarge"),
    speed: stop(".panel .slider", "close", "speed"),
    patterns: stop(".life-presets", "patterns"),
    library: stop("[data-testid=library-count]", "library-seek"),
    more: stop(".life-counts", "more"),
    "go to": stop(DIALOG, "go-to-open"),
    paste: stop(".life-paste", "close", "file-paste"),
    keys: stop(".life-keys", "close", "keys"),
    objects: stop("[data-testid=identity] *", "close", "explore", "identify-board"),
    time: stop(".life-explore .slider", "step", "step", "explore-time"),
    export: stop(".life-explore .button", "explore-export"),
    compare: stop(".life-panes", "explore-compare", "compare-highlife"),
    "three boards": stop(".life-panes > :nth-child(3)", "compare-walls", "close"),
    draw: stop(".life-edit", "compare-close", "compare-close", "edit"),
    select: stop(".life-edit .hint", "edit-select"),
    selection: stop(".life-edit-notes p", "edit-all"),
    ghost: stop(".life-edit .primary", "edit-copy", "dismiss", "edit-paste"),
    inspect: stop(".life-fate", "edit-cancel", "edit-inspect", "edit-forecast"),
    move: stop(".life-edit .hint", "edit-forecast", "edit-move"),
    link: { query: "?pattern=glider", press: [], shows: ".link-bar ~ main .toolbar" },
    "damaged link": { query: "?pattern=nothing", press: [], shows: ".placard[role=alert]" },
    embed: EMBED,
  },
  lights: {
    board: stop(BOARD),
    hint: stop("[data-testid=remaining]", "hint"),
    solution: stop(".pager", "solve"),
    quiet: stop(".board-bar > :nth-child(2)", "quiet"),
    edit: stop(".board-bar .choice", "edit"),
    more: stop(".lights-stencil", "done", "more", "neighbourhood-drawn"),
    text: stop(DIALOG, "text-open"),
    "three colours": stop(BOARD, "close", "colours-3", "close"),
    graph: stop(".board-bar .choice", "more", "preset-graph", "close", "edit"),
    embed: EMBED,
  },
  sliding: {
    board: stop(BOARD),
    solution: stop(".sliding-solution", "solve"),
    edit: stop(".board-bar", "solve", "edit"),
    why: stop(PANEL, "done", "why"),
    more: stop(".panel .button-grid", "more"),
    text: stop(DIALOG, "text-open"),
    unsolvable: stop(".board-bar .button", "close", "preset-loyd", "close"),
    embed: EMBED,
  },
  wire: {
    board: stop(".wire-guess"),
    guessed: stop(".wire-guess svg", "guess-stuck"),
    more: stop(PANEL, "more"),
    rings: stop(".wire-words", "close", "mode-words"),
    rewriting: stop(".wire-words", "words-bench-coffin"),
    proof: stop(".wire-labelling", "mode-proof"),
    embed: EMBED,
  },
  magic: {
    board: stop(".pager"),
    sum: stop(".pager", "set-next"),
    build: stop("[data-testid=target]", "mode-build", "hint"),
    gallery: stop("[data-testid=squares]", "mode-gallery"),
    filter: stop(".panel", "filter"),
    more: stop(PANEL, "more"),
    embed: EMBED,
  },
};
