import { initSync, type MagicCommand, MagicSession, magicSquares } from "#wasm/magic";
import { serve } from "../shell/engine/serve";

/** The milliseconds that a fresh search for every square of order 4 takes. */
function timeSearch() {
  const began = performance.now();
  magicSquares(4);
  return performance.now() - began;
}

function create() {
  let milliseconds = timeSearch();
  let session = new MagicSession();
  const facts = MagicSession.facts();
  return {
    status: () => ({ ...session.view(), facts, milliseconds }),
    snapshot: () => session.snapshot(),
    restore(bytes: Uint8Array) {
      const restored = MagicSession.restore(bytes);
      session.free();
      session = restored;
    },
    welcome() {
      session.free();
      session = new MagicSession();
    },
    apply: (command: MagicCommand) => session.apply(command),
    searchAgain() {
      milliseconds = timeSearch();
    },
  };
}

export type MagicEngine = ReturnType<typeof create>;
serve(initSync, create);
