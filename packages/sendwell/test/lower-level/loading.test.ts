import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("importing the SDK loads neither a network client nor SQLite", () => {
  const script = `const before = process.moduleLoadList.length;
    for (const path of ["", "/channel-outbound", "/channel-inbound"]) await import("sendwell" + path);
    console.log(process.moduleLoadList.slice(before).join("\\n"));`;
  const flags = ["--conditions=sendwell-source", "--input-type=module", "--eval", script];
  const loaded = execFileSync(process.execPath, flags, {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  expect(loaded).toMatch(/^NativeModule crypto$/m);
  expect(loaded).not.toMatch(/^NativeModule (https?|tls|sqlite|internal\/deps\/undici.*)$/m);
});
