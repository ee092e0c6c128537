// An error with a code is a refusal: Rust turned bad input down and changed nothing.
// Any other error from a worker is a crash.

import { transferHandlers } from "comlink";

export interface CodedError {
  code: string;
  args?: Record<string, unknown>;
  message: string;
}

export const isCoded = (error: unknown): error is CodedError =>
  error instanceof Error && "code" in error && typeof error.code === "string";

/** Comlink's own handler keeps only an error's name, message and stack. Both sides call this. */
export function carryErrorCodes() {
  const standard = transferHandlers.get("throw");
  if (!standard) throw new Error("Comlink has no handler for thrown values");
  transferHandlers.set("throw", {
    ...standard,
    serialize(thrown) {
      const { value: error } = thrown as { value: unknown };
      if (!isCoded(error)) return standard.serialize(thrown);
      const { code, args, message } = error;
      return [{ isError: true, value: { code, args, message } }, []];
    },
  });
}
