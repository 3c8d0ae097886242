// The types entry of zca-js re-exports a bare folder, which Node's resolution cannot follow, and
// its `exports` hides the real file. No public type of this package may refer to these.
import type * as Library from "../node_modules/zca-js/dist/index.js";

export type * from "../node_modules/zca-js/dist/index.js";

/** Loads zca-js, which is heavy, when it is first needed. */
export async function loadLibrary(): Promise<typeof Library> {
  return (await import("zca-js")) as unknown as typeof Library;
}
