import { zaloPersonal } from "../src/index.ts";
import { startFakeZaloWeb } from "./fake/fake-zalo-web.ts";

/** The adapter and its fake platform. */
export const zaloPersonalFixture = { start: startFakeZaloWeb, createAdapter: zaloPersonal };
