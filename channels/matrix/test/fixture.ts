import type { ChannelFixture } from "@sendwell/testing";
import { type MatrixOptions, matrix } from "../src/index.ts";
import { type FakeMatrixOptions, startFakeMatrix } from "./fake/fake-matrix.ts";

/** The adapter and its fake homeserver, for the conformance suite and the crash harness. */
export function matrixFixture(setup: FakeMatrixOptions = {}): ChannelFixture<MatrixOptions> {
  return {
    start: ({ clock }) => startFakeMatrix({ ...setup, clock }),
    createAdapter: matrix,
  };
}
