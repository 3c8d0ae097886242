import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqliteStore } from "sendwell";
import { afterAll, describe, test } from "vitest";
import { storeChecks } from "../src/store/index.ts";

const folder = mkdtempSync(join(tmpdir(), "sendwell-store-"));
let files = 0;
const freshPath = () => join(folder, `${++files}.db`);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("the SQLite store's conformance", () => {
  for (const { claim, run } of storeChecks(() => sqliteStore({ path: freshPath() })))
    test(claim, run);
});
