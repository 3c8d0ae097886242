import { expect, it } from "vitest";
import { packageProblems } from "../package-rules.ts";
import { withDependencies } from "../tarballs.ts";
import { readText } from "../workspace.ts";

const MANIFEST = {
  name: "sample",
  version: "1.0.0",
  description: "A sample",
  license: "MIT",
  type: "module",
  sideEffects: false,
  engines: JSON.parse(readText("package.json")).engines,
  exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
};
const MAP = JSON.stringify({ sources: ["../src/index.ts"] });
const SOUND = {
  "package.json": JSON.stringify(MANIFEST),
  "README.md": "# sample",
  LICENSE: readText("LICENSE"),
  "src/index.ts": "export const one = 1;",
  "dist/index.js": "export const one = 1;",
  "dist/index.js.map": MAP,
  "dist/index.d.ts": "export declare const one: 1;",
  "dist/index.d.ts.map": MAP,
};

function problemsWith(changes) {
  const files = Object.entries({ ...SOUND, ...changes }).filter(([, text]) => text !== undefined);
  return packageProblems(new Map(files));
}

it("passes a sound package", async () => {
  expect(await problemsWith({})).toEqual([]);
});

it.each([
  ["no README.md", { "README.md": undefined }],
  ["LICENSE", { LICENSE: undefined }],
  ["has no source map", { "dist/index.js.map": undefined }],
  ["not in the package", { "src/index.ts": undefined }],
  ["engines.node must", { "package.json": JSON.stringify({ ...MANIFEST, engines: {} }) }],
  ["publint", { "dist/index.js": undefined }],
  ["InternalResolutionError", { "dist/index.d.ts": 'export * from "./gone.js";' }],
])("reports: %s", async (problem, changes) => {
  expect((await problemsWith(changes)).join("\n")).toContain(problem);
});

it("packs what a package needs, and no optional peer", () => {
  const names = withDependencies(["cli"]).map(({ manifest }) => manifest.name);
  expect(names).toEqual(expect.arrayContaining(["sendwell", "@sendwell/channel-inbound"]));
  expect(names).not.toContain("@sendwell/postgres");
  expect(() => withDependencies(["telegraph"])).toThrow(/no package "telegraph".*telegram/);
});
