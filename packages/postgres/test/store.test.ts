import { storeChecks } from "@sendwell/testing/store";
import { describe, test } from "vitest";
import { postgresStore } from "../src/index.ts";
import { hasPostgres } from "../src/testing.ts";
import { useServer } from "./server.ts";

describe.runIf(hasPostgres("the PostgreSQL store's tests"))("the PostgreSQL store", () => {
  const db = useServer();

  describe("conformance", () => {
    for (const { claim, run } of storeChecks(() => postgresStore(db.fresh()))) test(claim, run);
  });
});
