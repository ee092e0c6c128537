// The lessons' part of the Lights Out worker. Long studies are asked for a slice at a time, so they
// never displace the board's own job, and stop when nobody asks.

import { type LightsCommand, type LightsSession, LightsStudy } from "#wasm/lights";

const SLICE_MS = 30;

export function studies(session: () => LightsSession) {
  let made: LightsStudy | undefined;
  const study = () => (made ??= new LightsStudy());
  return {
    /** Applies the commands as one, so that the board shows only where they end. */
    perform(commands: LightsCommand[]) {
      for (const command of commands) session().apply(command);
    },
    firstRows: () => study().firstRows(),
    chaseStep: () => study().chaseStep(session()),
    key: () => study().key(),
    keyCount: () => study().keyCount(session()),
    elimination: () => study().elimination(session()),
    induction: (leftOut: number[]) => study().induction(session(), Uint32Array.from(leftOut)),
    histogram: () => study().histogram(SLICE_MS),
    nullities: () => study().nullities(SLICE_MS),
    mirror: (side: number, complement: boolean, index: number) =>
      study().mirror(side, complement, index),
    worstCases: () => study().worstCases(),
    allOn: (side: number) => study().allOn(side),
  };
}
