import { signal } from "../src/index.ts";
import { startFakeDaemon } from "./fake/fake-daemon.ts";

/** The adapter and its fake daemon. */
export const signalFixture = { start: startFakeDaemon, createAdapter: signal };
