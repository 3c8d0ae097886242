import type { Clock } from "sendwell";
import { zalo } from "../src/index.ts";
import { startFakeZalo } from "./fake/fake-zalo.ts";

/** The adapter and its fake platform, by webhook unless `polling` is set. */
export function zaloFixture({ polling = false } = {}) {
  return {
    start: (context: { clock: Clock }) => startFakeZalo(context, polling),
    createAdapter: zalo,
  };
}
