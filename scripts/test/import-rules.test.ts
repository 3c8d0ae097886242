import { expect, it } from "vitest";
import { forbiddenImports } from "../import-rules.ts";

function check(folder, name, specifier) {
  const dependencies = { "@sendwell/core": "", "@sendwell/channel-inbound": "", sendwell: "" };
  const source = `import {\n  type A,\n} from "${specifier}";`;
  return forbiddenImports(
    { folder, manifest: { name, dependencies, devDependencies: { tables: "" } } },
    `${folder}/src/a.ts`,
    source,
  );
}

it.each([
  [
    "packages/channel-outbound",
    "@sendwell/channel-outbound",
    "@sendwell/channel-inbound",
    "one way",
  ],
  ["channels/acme", "@sendwell/acme", "@sendwell/core/runtime", "third party"],
  ["channels/acme", "@sendwell/acme", "../../other/src/send.ts", "outside the package"],
  ["channels/acme", "@sendwell/acme", "left-pad", "not a dependency"],
  ["channels/acme", "@sendwell/acme", "left-pad/data.json", "not a dependency"],
  ["channels/acme", "@sendwell/acme", "tables", "not a dependency"],
  ["channels/acme", "@sendwell/acme", "tables/read.js", "not a dependency"],
])("refuses an import in %s (%s) of %s", (folder, name, specifier, rule) => {
  expect(check(folder, name, specifier)).toEqual([expect.stringContaining(rule)]);
});

it("allows imports that run the right way", () => {
  expect(
    check("packages/channel-outbound", "@sendwell/channel-outbound", "@sendwell/core/runtime"),
  ).toEqual([]);
  expect(check("channels/acme", "@sendwell/acme", "sendwell/channel-outbound")).toEqual([]);
});

it("allows data from a devDependency, which the build copies in", () => {
  expect(check("channels/acme", "@sendwell/acme", "tables/en/names.json")).toEqual([]);
});
